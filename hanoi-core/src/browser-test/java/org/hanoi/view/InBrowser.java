package org.hanoi.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test a browser, and fails any test whose page logs an error. */
abstract class InBrowser {
  /** It takes seconds to start, so the test classes of one JVM share it. */
  static final Browser browser = new Browser();

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(browser::close));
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
