from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_delete


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from classroom.signals import signed_out
        from games import retry_table, tutorial_table
        from games.extensions import TABLE_EXTENSIONS
        from games.live import hub, relay, sign_ins
        from games.receivers import delete_rehearsals
        from games.signals import game_advanced

        pre_delete.connect(delete_rehearsals, sender=settings.AUTH_USER_MODEL)
        game_advanced.connect(hub.publish)
        relay.LISTENERS[hub.TOPIC] = hub.outdate
        signed_out.connect(sign_ins.doubt_everywhere)
        relay.LISTENERS[sign_ins.TOPIC] = sign_ins.doubt
        TABLE_EXTENSIONS["tutorial"] = tutorial_table.EXTENSION
        TABLE_EXTENSIONS["retry"] = retry_table.EXTENSION
