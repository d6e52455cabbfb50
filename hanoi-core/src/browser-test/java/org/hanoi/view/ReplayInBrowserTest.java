package org.hanoi.view;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hanoi.PegId.A;
import static org.hanoi.PegId.B;
import static org.hanoi.PegId.C;

import java.io.IOException;
import java.util.List;
import org.hanoi.Hanoi;
import org.hanoi.Move;
import org.hanoi.Position;
import org.hanoi.Recursion;
import org.hanoi.Solution;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;

class ReplayInBrowserTest {
  private static final Solution THREE = Hanoi.solution(3, A, C);
  private static Browser browser;

  @BeforeAll
  static void start() {
    browser = new Browser();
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

  private static void open(ReplayPage page) throws IOException {
    browser.open("replay.html", page.toHtml());
  }

  private static void slideTo(int moves) {
    browser.evaluate(
        "const slider = document.getElementById('slider'); slider.value = %s;".formatted(moves)
            + "slider.dispatchEvent(new Event('input'))");
  }

  /** Reads the position from where the disks are on the screen. */
  private static Position drawn() {
    record Disk(String number, Rectangle box) {}
    List<Disk> disks =
        browser.all(".disk").stream()
            .map(disk -> new Disk(disk.getText(), disk.getRect()))
            .sorted(comparingInt(disk -> -disk.box().y))
            .toList();
    return Position.parse(
        browser.all(".peg").stream()
            .map(WebElement::getRect)
            .map(
                peg ->
                    disks.stream()
                        .filter(disk -> disk.box().x >= peg.x && disk.box().x < peg.x + peg.width)
                        .map(Disk::number)
                        .collect(joining(", ", "[", "]")))
            .collect(joining()));
  }

  @Test
  void buttonsAndKeysStepBothWays() throws IOException {
    open(ReplayPage.of(THREE));
    for (int made = 1; made <= 7; made++) {
      browser.find("#forward").click();
      assertThat(drawn()).isEqualTo(THREE.positionAfter(made));
      assertThat(browser.text("#counter")).isEqualTo("move " + made + " of 7");
    }
    browser.press(Keys.ARROW_RIGHT, Keys.ARROW_LEFT, Keys.ARROW_LEFT);
    browser.find("#back").click();
    assertThat(browser.text("#words")).isEqualTo("Move disk 3 from peg A to peg C.");
    assertThat(drawn()).isEqualTo(THREE.positionAfter(4));
    browser.press(Keys.END);
    assertThat(drawn()).isEqualTo(THREE.goal());
    browser.press(Keys.HOME, Keys.ARROW_LEFT);
    assertThat(drawn()).isEqualTo(THREE.start());
  }

  @Test
  void playsToTheEndAndPauses() throws IOException, InterruptedException {
    open(ReplayPage.of(Hanoi.solution(6, A, C)));
    browser.press(Keys.SPACE);
    assertThat(browser.text("#play")).isEqualTo("Pause");
    browser.find("#play").click();
    String paused = browser.text("#counter");
    Thread.sleep(1200); // longer than a move
    assertThat(browser.text("#counter")).isEqualTo(paused);
    browser.press("+++++-+", Keys.SPACE);
    assertThat(browser.find("#speed").getDomProperty("value")).isEqualTo("64");
    browser.await(() -> browser.text("#counter").equals("move 63 of 63"));
    assertThat(browser.text("#play")).isEqualTo("Play");
  }

  @Test
  void theSliderShowsTheLibrarysPositionAndStack() throws IOException {
    Solution solution = Hanoi.solution(16, A, C);
    open(ReplayPage.of(solution));
    for (int made : new int[] {65_535, 1, 32_768, 32_769, 12_345}) {
      slideTo(made);
      assertThat(drawn()).isEqualTo(solution.positionAfter(made));
      assertThat(browser.all("#stack li"))
          .map(frame -> frame.getDomAttribute("class") + frame.getText().replaceAll("\\)[^)]*", ""))
          .isEqualTo(
              Recursion.of(16, A, C, B).stackAt(made - 1).stream()
                  .map(
                      f ->
                          "%ssolve(%s, %s, %s, %s"
                              .formatted(f.phase(), f.n(), f.from(), f.to(), f.via()))
                  .toList());
    }
  }

  @Test
  void disksLiftTravelAndDropUnlessMotionIsReduced() throws IOException {
    String pathOfNextMove =
        "document.getElementById('forward').click();"
            + "return document.getAnimations().flatMap(a => a.effect.getKeyframes())"
            + ".map(k => parseInt(k.left) + '/' + parseInt(k.bottom)).join(' ')";
    open(ReplayPage.of(THREE));
    assertThat(browser.evaluate(pathOfNextMove)).isEmpty();
    browser.prefer("reduced-motion", "no-preference");
    open(ReplayPage.of(THREE));
    assertThat(browser.evaluate(pathOfNextMove)).isEqualTo("16/40 16/76 83/76 83/0");
  }

  @Test
  void aStudentsListEndsAtItsFaultWithoutAStack() throws IOException {
    open(ReplayPage.of(THREE.start(), List.of(new Move(1, A, B), new Move(2, A, B))));
    assertThat(browser.find("#calls").isDisplayed()).isFalse();
    assertThat(browser.find("#fault").isDisplayed()).isFalse();
    browser.press(Keys.END);
    assertThat(browser.text("#fault"))
        .isEqualTo("Move 2 is illegal: cannot put disk 2 on the smaller disk 1 on peg B.");
    browser.screenshot("fault");
  }

  @Test
  void titlesAndNamesStayText() throws IOException {
    String title = "</title><script>document.body.remove()</script> {{script}} &amp; $1";
    String name = "</template><img src=x>\"'";
    open(ReplayPage.of(THREE).withTitle(title).withPegNames(name, "<!--", "Süd"));
    browser.press(Keys.ARROW_RIGHT);
    assertThat(browser.text("h1"))
        .isEqualTo(title)
        .isEqualTo(browser.evaluate("return document.title"));
    assertThat(browser.text("#words")).isEqualTo("Move disk 1 from peg " + name + " to peg Süd.");
    assertThat(browser.text("#stack code")).isEqualTo("solve(3, " + name + ", Süd, <!--)");
    assertThat(browser.all("img")).isEmpty();
    browser.screenshot("long-names");
  }

  @ParameterizedTest
  @CsvSource({
    "5,3,1280,720,light", "16,3,1920,1080,dark", "16,3,1280,720,light", "1,3,1024,768,dark",
    "12,8,1280,720,light", "4,3,360,740,dark", "16,8,360,740,light", "16,3,360,740,light"
  })
  void fitsTheScreen(int disks, int pegs, int width, int height, String scheme) throws IOException {
    Solution solution = Hanoi.frameStewart(disks, A, C, pegs);
    browser.screen(width, height);
    browser.prefer("color-scheme", scheme);
    open(ReplayPage.of(solution));
    int made = (solution.size().intValueExact() * 2 / 3) | 1;
    slideTo(made);
    browser.screenshot("%s-disks-%s-pegs-%s-%s".formatted(disks, pegs, width, scheme));
    assertThat(drawn()).isEqualTo(solution.positionAfter(made));
    assertThat(Integer.parseInt(browser.evaluate("return document.documentElement.scrollWidth")))
        .isLessThanOrEqualTo(width);
    Rectangle controls = browser.find("#controls").getRect();
    assertThat(controls.y + controls.height).isLessThanOrEqualTo(height);
    assertThat(browser.find("body").getCssValue("background-color"))
        .startsWith(scheme.equals("dark") ? "rgba(17," : "rgba(243,");
  }

  @Test
  void theSvgDrawsEveryDisk() throws IOException {
    Position position = Hanoi.solution(8, A, C).positionAfter(170);
    browser.open("picture.svg", Picture.of(position).withTitle("Your move").toSvg());
    browser.screenshot("picture");
    assertThat(browser.all("text")).map(WebElement::getText).contains("Your move", "1", "8", "C");
  }
}
