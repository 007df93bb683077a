// Swagger UI over our own description. It must not call its makers' validator.

import { vouch } from "./api.js";

const domNode = document.querySelector("main");
SwaggerUIBundle({
  domNode,
  url: domNode.dataset.description,
  validatorUrl: null,
  docExpansion: "none",
  defaultModelsExpandDepth: -1,
  requestInterceptor: (request) => ({ ...request, headers: { ...request.headers, ...vouch } }),
});
