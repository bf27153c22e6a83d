"""Remakes report.png, the README's picture: `make screenshot`. It needs Chromium."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    for command in (["demo", "."], ["report", "-o", "report.html"]):
        subprocess.run([sys.executable, "-m", "sqlfresh", *command], cwd=folder, check=True)
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(viewport={"width": 1120, "height": 700}, device_scale_factor=1.5)
    page.goto(Path(folder, "report.html").as_uri())
    down_to_the_table = {"x": 0, "y": 0, "width": 1120}
    down_to_the_table["height"] = page.locator("#legend").bounding_box()["y"] + 4
    page.screenshot(
        path=Path(__file__).with_name("report.png"), full_page=True, clip=down_to_the_table
    )
