package org.hanoi.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInfo;

/** Gives each test class a browser, and fails any test whose page logs an error. */
abstract class InBrowser {
  static Browser browser;

  @BeforeAll
  static void start(TestInfo test) {
    browser = new Browser(test.getTestClass().orElseThrow().getSimpleName());
  }

  @AfterAll
  static void stop() {
    browser.close();
  }

  @BeforeEach
  void useAStillLaptop() {
    browser.screen(1280, 720);
    browser.prefer("reduced-motion", "reduce");
  }

  @AfterEach
  void thePageLoggedNoError() {
    assertThat(browser.errors()).isEmpty();
  }

  static void open(ReplayPage page) throws IOException {
    browser.open("replay.html", page.toHtml());
  }
}
