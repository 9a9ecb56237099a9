from rest_framework.routers import SimpleRouter

from lessons.api import views

router = SimpleRouter(use_regex_path=False)
router.register("assignments", views.AssignmentViewSet, "assignment")
router.register("glossary", views.TermViewSet, "term")

urlpatterns = router.urls
