const docs = document.getElementById("docs");

// With no validator, Swagger UI asks nothing of any other host.
SwaggerUIBundle({ domNode: docs, url: docs.dataset.schema, validatorUrl: null, deepLinking: true });
