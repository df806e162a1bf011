import io
import subprocess
import sys

import pytest
from PIL import Image

from bot.reports.samples import Samples
from bot.slack.chart import draw
from bot.store import Store
from tests.bot.world import DAY, HOUR
from tools.card import Chart


def test_samples_are_thinned_with_age(tmp_path):
    store = Store(tmp_path)
    samples, end = Samples(store), 402 * DAY
    times = [*range(0, end - 36 * DAY, 3 * HOUR), *range(end - 36 * DAY, end - 3 * DAY, 1800)]
    with store.transaction():
        for at in [*times, *range(end - 3 * DAY, end + 1, 150)]:
            samples.add("nas", at, {"/": 50})

    def kept_in_an_hour(age):
        return len(samples.series("nas", end - age, end - age + 6 * HOUR - 1).get("/", [])) / 6

    assert [kept_in_an_hour(days * DAY) for days in (1, 30, 300, 401)] == [12, 1, 1 / 6, 0]
    samples.prune(end + 401 * DAY)
    assert not samples.series("nas", 0, end)


def test_a_graph_keeps_the_peaks_and_shows_the_fullest_disks(world):
    world["nas"].disks = {f"/disk{number}": 10 * number for number in range(8)}
    for cpu in (5, 70, 5):
        world["nas"].cpu = cpu
        world.sweep(2)
    card = world.say("graph NAS 7d")
    assert list(card.chart.series) == ["CPU", "Memory", *(f"/disk{n}" for n in range(7, 1, -1))]
    assert card.rows[0].text == "low 5%, high 70%"
    assert "2 emptier disks" in card.footer


@pytest.mark.parametrize(
    ("typed", "explanation"),
    [
        ("graph nas", "no samples of nas"),
        ("graph all", "one host"),
        ("graph nas soon", "with its unit"),
        ("graph nas 401d", "limit of 400 days"),
    ],
)
def test_a_graph_that_cannot_be_drawn_is_explained(make_world, typed, explanation):
    assert explanation in make_world(["nas", "web"]).say(typed).text


@pytest.mark.parametrize("points", [[(0, 50)], [(0, 0), (400 * DAY, 100)]])
def test_the_picture_shows_the_series(points):
    chart = Chart(title="nas", series={"/mnt/写真\n" * 9: points, "empty": []}, timezone="")
    picture = Image.open(io.BytesIO(draw(chart)))
    plot = picture.crop((60, 50, 680, 385))
    assert (picture.format, picture.size) == ("PNG", (900, 420))
    assert (0x00, 0x72, 0xB2) in {colour for _, colour in plot.getcolors(100_000)}


def test_drawing_leaves_pillow_out_of_the_bot():
    script = (
        "import sys; from bot.slack.chart import Chart, draw; "
        "draw(Chart(title='', series={})); sys.exit('PIL' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
