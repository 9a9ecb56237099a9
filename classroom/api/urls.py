from django.urls import path
from rest_framework.routers import SimpleRouter

from classroom.api import views

router = SimpleRouter(use_regex_path=False)
router.register("schools", views.SchoolViewSet, "school")
router.register("classes", views.ClassViewSet, "class")
router.register("students", views.StudentViewSet, "student")

urlpatterns = [path("me/", views.Me.as_view(), name="me"), *router.urls]
