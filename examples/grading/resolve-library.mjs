// A hook for Node's module loader. With it, a student's module can import 'desc-sim' from any folder,
// as if it stood beside this file.
export function resolve(name, context, next) {
  return next(name, name === 'desc-sim' ? { ...context, parentURL: import.meta.url } : context);
}
