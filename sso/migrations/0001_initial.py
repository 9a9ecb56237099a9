import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("classroom", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Provider",
            fields=[
                (
                    "id",
                    models.SlugField(
                        editable=False, max_length=64, primary_key=True, serialize=False
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("google", "Google"),
                            ("microsoft", "Microsoft"),
                            ("other", "Another provider"),
                        ],
                        max_length=16,
                    ),
                ),
                ("name", models.CharField(max_length=40, verbose_name="name on the button")),
                ("issuer", models.URLField(verbose_name="issuer address")),
                ("client_id", models.CharField(max_length=191, verbose_name="client ID")),
                ("encrypted_secret", models.TextField(editable=False)),
                (
                    "school",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="providers",
                        to="classroom.school",
                    ),
                ),
            ],
            options={
                "ordering": ["school__name", "name"],
            },
        ),
    ]
