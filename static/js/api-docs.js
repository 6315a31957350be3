const docs = document.getElementById("docs");

// Swagger UI needs Safari 16.4, the first to read this pattern. An older one keeps the plain list of routes.
function canRunSwagger() {
  try {
    return Boolean(new RegExp("(?<=a)"));
  } catch {
    return false;
  }
}

if (canRunSwagger()) {
  docs.replaceChildren();
  // With no validator, Swagger UI asks nothing of any other host.
  SwaggerUIBundle({ domNode: docs, url: docs.dataset.schema, validatorUrl: null, deepLinking: true });
}
