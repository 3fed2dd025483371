import fc from 'fast-check';

// Seeded, so a failure repeats. FC_SEED and FC_RUNS explore further.
fc.configureGlobal({
  seed: Number(process.env.FC_SEED ?? 60),
  numRuns: Number(process.env.FC_RUNS ?? 300),
});
