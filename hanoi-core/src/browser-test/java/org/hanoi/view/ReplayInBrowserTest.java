package org.hanoi.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hanoi.PegId.A;
import static org.hanoi.PegId.B;
import static org.hanoi.PegId.C;

import java.io.IOException;
import java.util.List;
import org.hanoi.Hanoi;
import org.hanoi.Move;
import org.hanoi.Recursion;
import org.hanoi.Solution;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

class ReplayInBrowserTest extends InBrowser {
  private static final Solution THREE = Hanoi.solution(3, A, C);

  @Test
  void buttonsAndKeysStepBothWays() throws IOException {
    open(ReplayPage.of(THREE));
    for (int made = 1; made <= 7; made++) {
      browser.find("#forward").click();
      assertThat(browser.drawn()).isEqualTo(THREE.positionAfter(made));
      assertThat(browser.text("#counter")).isEqualTo("move " + made + " of 7");
    }
    browser.press(
        Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_LEFT, Keys.ARROW_LEFT, Keys.ARROW_LEFT);
    browser.find("#back").click();
    assertThat(browser.text("#words")).isEqualTo("Taken back: Move disk 1 from peg B to peg A.");
    assertThat(browser.text(".disk.moved")).isEqualTo("1");
    assertThat(browser.text("#stack .MOVING")).contains("solve(1, B, A, C)");
    assertThat(browser.drawn()).isEqualTo(THREE.positionAfter(4));
    browser.press(Keys.END);
    assertThat(browser.drawn()).isEqualTo(THREE.goal());
    browser.press(Keys.HOME, Keys.ARROW_LEFT);
    assertThat(browser.drawn()).isEqualTo(THREE.start());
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
    browser.await(() -> browser.text("#ending").equals("Solved."));
    assertThat(browser.text("#counter")).isEqualTo("move 63 of 63");
    assertThat(browser.text("#play")).isEqualTo("Play");
  }

  @Test
  void theSliderShowsTheLibrarysPositionAndStack() throws IOException {
    Solution solution = Hanoi.solution(16, A, C);
    open(ReplayPage.of(solution));
    for (int made : new int[] {65_535, 1, 32_768, 32_769, 12_345}) {
      browser.slideTo(made);
      assertThat(browser.all("#explicit li").stream().map(WebElement::getText).toList())
          .isEqualTo(
              Recursion.of(16, A, C, B).explicitStackAt(made - 1).stream()
                  .map(f -> "solve(%s, %s, %s, %s)".formatted(f.n(), f.from(), f.to(), f.via()))
                  .toList());
      assertThat(browser.drawn()).isEqualTo(solution.positionAfter(made));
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

  @Test
  void theStacksSwitch() throws IOException {
    open(ReplayPage.of(THREE));
    browser.slideTo(5);
    browser.find("#show-explicit").click();
    assertThat(browser.find("#stack").isDisplayed()).isFalse();
    assertThat(browser.text("#explicit")).isEqualTo("solve(2, B, C, A)");
    browser.find("#show-calls").click();
    assertThat(browser.find("#explicit").isDisplayed()).isFalse();
    assertThat(browser.all("#stack li")).hasSize(3).allMatch(WebElement::isDisplayed);
  }

  @Test
  void spacePlaysAfterASpeedWasPickedWithTheMouse() throws IOException {
    open(ReplayPage.of(Hanoi.solution(8, A, C)));
    browser.find("#speed").click();
    browser.find("#speed option[value='0.5']").click();
    browser.holdSpace(0);
    assertThat(browser.text("#play")).isEqualTo("Pause");
    browser.holdSpace(0);
    assertThat(browser.text("#play")).isEqualTo("Play");
  }

  @Test
  void holdingSpaceCountsAsOnePress() throws IOException {
    open(ReplayPage.of(Hanoi.solution(8, A, C)));
    browser.evaluate("window.setTimeout = () => 1"); // only keys make moves now
    browser.holdSpace(9);
    assertThat(browser.text("#counter")).isEqualTo("move 1 of 255");
    assertThat(browser.text("#play")).isEqualTo("Pause");
  }

  @Test
  void theEndSaysSolvedOnlyIfThereIsAGoal() throws IOException {
    open(ReplayPage.of(THREE));
    assertThat(browser.text("#ending")).isEmpty();
    browser.press(Keys.END);
    assertThat(browser.text("#ending")).isEqualTo("Solved.");
    open(ReplayPage.of(THREE.start(), Hanoi.solution(3, A, B)));
    browser.press(Keys.END);
    assertThat(browser.text("#ending")).isEqualTo("The end: the tower is on peg B.");
  }

  @Test
  void withZeroDisksThereIsNothingToPlay() throws IOException {
    open(ReplayPage.of(Hanoi.solution(0, A, C)));
    assertThat(browser.find("#play").isEnabled()).isFalse();
    assertThat(browser.find("#play").getCssValue("opacity")).isEqualTo("0.4");
    assertThat(browser.text("#ending")).isEqualTo("Solved: no move is needed.");
  }
}
