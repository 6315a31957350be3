from django.urls import path, re_path

from .errors import NoSuchRoute
from .validate import Validate

app_name = "api"

urlpatterns = [
    path("validate/", Validate.as_view(), name="validate"),
    # Last, so that a mistyped address gets the API's error shape and not a web page.
    re_path("", NoSuchRoute.as_view(), name="no-such-route"),
]
