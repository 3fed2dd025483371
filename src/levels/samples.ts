export const SAMPLE_LEVELS = {};
