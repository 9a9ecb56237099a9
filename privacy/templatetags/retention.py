from django import template

from privacy.retention import planned_purge

register = template.Library()
register.simple_tag(planned_purge)
