// The server has a library at /_static/NAME/VERSION, and Node has it in node_modules.
const INSTALLED = new URL("../../../node_modules/", import.meta.url);

export const resolve = (specifier, context, next) =>
  next(specifier.replace(/^\/_static\/([^/]+)\/[^/]+/, `${INSTALLED}$1`), context);
