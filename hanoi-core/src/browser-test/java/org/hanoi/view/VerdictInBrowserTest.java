package org.hanoi.view;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hanoi.PegId.A;
import static org.hanoi.PegId.C;
import static org.hanoi.PegId.D;

import java.io.IOException;
import org.hanoi.Position;
import org.hanoi.Variant;
import org.hanoi.grade.Grader;
import org.hanoi.grade.Verdict;
import org.hanoi.text.Notation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

class VerdictInBrowserTest extends InBrowser {
  private static final Grader GRADER =
      Grader.of(Position.tower(2, A), Position.tower(2, C)).withMovesKept();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          AB AC BC                    | OPTIMAL    | Solved in 3 moves.                | ''
          AC CB AC BC                 | SOLVED     | Solved in 4 moves.                | wasted 1
          AC AB CB                    | UNFINISHED | Not solved: the answer ends here. | wasted 1
          AB BC AC                    | ILLEGAL    | Move 3 is illegal: cannot put     | wasted 2, fault 2
          1 2, 1 9                    | UNREADABLE | cannot be read from here on       | fault 1
          nothing                     | UNREADABLE | cannot be read from here on       | fault 0
          """)
  void eachOutcomeShows(String answer, String outcome, String ending, String marks)
      throws IOException {
    Verdict verdict = GRADER.grade(answer);
    open(ReplayPage.of(verdict));
    assertThat(browser.text("#verdict h2")).isEqualTo(outcome);
    assertThat(browser.text("#explanation")).isEqualTo(verdict.explanation());
    assertThat(browser.text("#goal")).contains("every disk on peg");
    assertThat(browser.all(".ghost"))
        .hasSize(2)
        .allMatch(ghost -> ghost.getRect().x > browser.all(".peg").get(2).getRect().x);
    assertThat(
            browser.all(".mark").stream()
                .map(
                    mark ->
                        mark.getDomAttribute("class").substring(5)
                            + " "
                            + mark.getDomAttribute("data-made"))
                .collect(joining(", ")))
        .isEqualTo(marks);
    browser.press(Keys.END);
    assertThat(browser.text("#caption")).contains(ending);
    assertThat(browser.drawn()).isEqualTo(verdict.position());
    assertThat(browser.violations()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1280,720", "360,740"})
  void theMarksLeadToTheOffendingDisks(int width, int height) throws IOException {
    browser.screen(width, height);
    open(ReplayPage.of(GRADER.grade("left -> right\nright -> middle\nleft -> middle")));
    assertThat(browser.all(".offending")).isEmpty();
    browser.find(".mark.wasted").click();
    assertThat(browser.text("#words"))
        .isEqualTo("Move disk 1 from peg left to peg right. This move is wasted.");
    assertThat(browser.text(".offending")).isEqualTo("1");
    browser.find(".mark.fault").click();
    assertThat(browser.text(".offending")).isEqualTo("2");
    browser.screenshot("verdict-" + width);
  }

  @Test
  void aRunawayIsCutAndSaysSo() throws IOException {
    open(ReplayPage.of(GRADER.grade("A B\nB A\n".repeat(600_000))));
    browser.press(Keys.END);
    assertThat(browser.text("#fault"))
        .isEqualTo(
            "The replay is cut here, at its limit of 65,535 moves. The answer has 1,000,000 legal moves.");
    assertThat(browser.all(".mark.fault")).isEmpty();
  }

  @Test
  void aStudentsTextStaysText() throws IOException {
    String name = "<img src=x>{{script}}";
    Notation notation = Notation.ofPattern("{from} to {to}").withPegNames(name, "b", "\"'</p>");
    Verdict verdict = GRADER.withNotation(notation).grade("</script><h1>hi &amp;\nb to " + name);
    open(ReplayPage.of(verdict));
    assertThat(browser.text("#explanation"))
        .isEqualTo(verdict.explanation())
        .contains("</script><h1>hi &amp;");
    assertThat(browser.all(".peg span"))
        .map(WebElement::getText)
        .containsExactly(name, "b", "\"'</p>");
    assertThat(browser.all("img, h1")).hasSize(1);
  }

  @Test
  void aVariantsRuleIsShownAndItsForbiddenMoveMarked() throws IOException {
    Grader grader = Grader.of(Position.tower(3, A, 4), Position.tower(3, D, 4), Variant.cyclic(4));
    open(ReplayPage.of(grader.withMovesKept().grade("1 2, 2 3, 3 4, 4 1, 1 2, 1 3")));
    browser.press(Keys.END);
    browser.screenshot("variant");
    assertThat(browser.text("#rules"))
        .isEqualTo("The rule: only moves from 1 to 2, 2 to 3, 3 to 4 and 4 to 1 are allowed.");
    assertThat(browser.text("#fault"))
        .startsWith("Move 6 is illegal: cannot move from peg 1 to peg 3");
    assertThat(browser.text(".offending")).isEqualTo("2");
  }
}
