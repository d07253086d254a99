"""The audit page in a second browser. Playwright cannot drive a stock Firefox, so this uses Marionette."""

import shutil
from pathlib import Path

import pytest

FIREFOX = shutil.which("firefox-esr")
SHOWN = "return [...document.querySelectorAll('#cards tbody:not([hidden])')].map(body => body.dataset.id)"


@pytest.mark.skipif(not FIREFOX, reason="firefox-esr is not on the PATH")
def test_charts_links_search_and_back(cli, starter):
    pytest.importorskip("marionette_driver.marionette")  # it needs Python 3.12 or older
    from marionette_driver import Wait
    from marionette_driver.marionette import Marionette

    cli("audit --html audit.html")
    browser = Marionette(bin=FIREFOX, headless=True, gecko_log="firefox.log")
    try:
        browser.start_session()
        browser.navigate(Path("audit.html").resolve().as_uri() + "#card=red-dragon")
        Wait(browser, 30).until(lambda _: len(browser.find_elements("css selector", ".js-plotly-plot")) == 4)
        assert browser.execute_script(SHOWN) == ["red-dragon"]
        assert browser.execute_script("return scrollY") > 0
        browser.find_element("id", "search").send_keys("enemy creature")
        assert len(browser.execute_script(SHOWN)) == 8
        browser.go_back()
        Wait(browser, 30).until(lambda _: browser.execute_script(SHOWN) == ["red-dragon"])
    finally:
        browser.cleanup()
