"""The baseline for validate/: Rivoli's URLs behind one more, which only a benchmark serves."""

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from config import urls


class Echo(APIView):
    def post(self, request: Request) -> Response:
        return Response(request.data)


# First, so that the baseline spends nothing on finding its route.
urlpatterns = [path("api/v1/echo/", Echo.as_view()), *urls.urlpatterns]
