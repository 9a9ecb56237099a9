import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("classroom", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Purge",
            fields=[
                (
                    "school",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="purge",
                        serialize=False,
                        to="classroom.school",
                    ),
                ),
                (
                    "years",
                    models.PositiveSmallIntegerField(
                        help_text="The school's period when it was planned."
                    ),
                ),
                ("cutoff", models.DateTimeField(help_text="Whatever is older goes.")),
                (
                    "warned_at",
                    models.DateTimeField(
                        blank=True, help_text="By email, or on a page.", null=True
                    ),
                ),
                ("is_acknowledged", models.BooleanField(default=False)),
            ],
        ),
    ]
