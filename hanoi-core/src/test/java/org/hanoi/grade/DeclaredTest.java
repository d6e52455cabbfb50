package org.hanoi.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.hanoi.PegId.A;
import static org.hanoi.PegId.C;
import static org.hanoi.grade.Answers.brief;
import static org.hanoi.grade.Answers.grader;
import static org.hanoi.grade.Answers.judge;

import java.util.List;
import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.hanoi.Hanoi;
import org.hanoi.Solution;
import org.hanoi.text.MoveWriter;
import org.hanoi.text.Notation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Answers in a declared notation. In the tables, ~ is a line end. */
class DeclaredTest {
  private static final List<String> LANGUAGES =
      List.of(
          "Mueve el disco {disk} de {from} a {to}",
          "把{disk}号盘从{from}移到{to}",
          "{from}에서 {to}로 {disk}번 원반 이동",
          "Переместить диск {disk} с {from} на {to}",
          "انقل القرص {disk} من {from} إلى {to}",
          "Δίσκος {disk}: {from} προς {to}",
          "{step}. Größe {disk} von {from} nach {to}",
          "डिस्क {disk} को {from} से {to} पर ले जाएं",
          "{disk}{from}{to}",
          "{from}->{to}");

  private static Verdict grade(String notation, String answer) {
    Notation declared =
        switch (notation) {
          case "SENTENCE" -> Notation.SENTENCE;
          case "PAIRS" -> Notation.PAIRS;
          case "TRIPLES" -> Notation.TRIPLES;
          case "STATES" -> Notation.STATES;
          case "ES" -> Notation.ofPattern(LANGUAGES.get(0));
          default -> Notation.ofPattern(notation);
        };
    return grader(2).withNotation(declared).grade(answer.replace('~', '\n'));
  }

  @Provide
  Arbitrary<Answers.Answer> answers() {
    return Answers.answers(4);
  }

  @Provide
  Arbitrary<String> patterns() {
    return Arbitraries.of(LANGUAGES);
  }

  @Provide
  Arbitrary<String> separators() {
    return Arbitraries.of(
        "\n", "\r\n", "   ", "; ", "\n[3, 2] [1] []\n", "\nhanoi(2, A, B, C)\n\n");
  }

  @Property(seed = "20", tries = 1000)
  void anyLanguageGetsTheModelsVerdict(
      @ForAll("answers") Answers.Answer answer,
      @ForAll("patterns") String pattern,
      @ForAll("separators") String separator,
      @ForAll boolean shouting) {
    Notation notation = Notation.ofPattern(pattern);
    StringBuilder written = new StringBuilder();
    try (MoveWriter writer = notation.open(written)) {
      answer.moves().forEach(move -> writer.accept(move.disk(), move.from(), move.to()));
    }
    Assume.that(!pattern.startsWith("{disk}{") || !separator.contains(","));
    String text = written.toString().replace("\n", separator);
    text = shouting ? text.toUpperCase(Locale.ROOT).replace(" ", " \t\u00A0") : text;
    assertThat(
            brief(
                grader(answer.disks()).withNotation(notation).grade("\uFEFFn?\n" + text + "\nfin")))
        .as(text)
        .isEqualTo(judge(answer.disks(), answer.moves(), pattern.contains("{disk}")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          ES           ! ¿Cuántos? Mueve el disco 1 de A a B~Torre A: 2~Mueve el disco 2 de A a CMueve el disco 1 de B a C ! OPTIMAL 3
          ES           ! Mueve el disco 1 de A a B~Mueve el dsco 2 de A a C   ! UNREADABLE 1 NOT_A_MOVE line 2
          ES           ! Mueve el disco 1 de A a D                            ! UNREADABLE 0 NOT_A_MOVE line 1
          ES           ! Mueve el disco 1 de A a B2                           ! UNREADABLE 0 NOT_A_MOVE line 1
          ES           ! Mueve el disco -1 de A a B                           ! UNREADABLE 0 NOT_A_MOVE line 1
          ES           ! Remueve el disco 1 de A a B                          ! UNREADABLE 0 NOT_A_MOVE line 1
          ES           ! Mueve el disco 0 de A a B                            ! ILLEGAL 0
          ES           ! Hola                                                 ! UNREADABLE 0 NO_MOVES line 0
          ES           ! <think>Mueve el disco 2 de A a C~</think>Mueve el disco 1 de A a B ! UNFINISHED 1
          ES           ! Mueve el disco 1 de A a B~<think>                    ! UNREADABLE 1 NOT_A_MOVE line 2
          SENTENCE     ! Mvoe dsk 1 frm pge X ot pge Y.                       ! UNREADABLE 0 NOT_A_MOVE line 1
          SENTENCE     ! Move disk 1 from peg left to peg right.              ! UNREADABLE 0 NOT_A_MOVE line 1
          SENTENCE     ! A -> B~Move disk 2 from peg A to peg C.              ! UNREADABLE 0 AMBIGUOUS line 1
          SENTENCE     ! Hanoi, A - C~Move disk 1 from peg A to peg B.~Move disk 2 from peg A to peg B. ! ILLEGAL 1
          {from} -> {to} ! A->B A -> C, b  ->c                                ! OPTIMAL 3
          {from} -> {to} ! A -> B -> C                                        ! UNREADABLE 0 NOT_A_MOVE line 1
          {from} -> {to} ! A -> B~null -> null                                ! UNREADABLE 1 NOT_A_MOVE line 2
          {from} -> {to} ! A -> B~A ->                                        ! UNREADABLE 1 NOT_A_MOVE line 2
          {from} -> {to} ! A -> B~A => C                                      ! UNREADABLE 1 NOT_A_MOVE line 2
          {from} -> {to} ! Hanoi: A -> C~A -> B~A -> C~B -> C                 ! UNREADABLE 2 AMBIGUOUS line 1
          {from} -> {to} ! A -> B~A -> C~B -> C~Done: A -> C                  ! UNREADABLE 3 AMBIGUOUS line 4
          {from} -> {to} ! A -> B~A -> C~B -> C~A -> C                        ! ILLEGAL 3
          从{from}移到{to} ! 汉诺塔~从A移到B~从A移道C                            ! UNREADABLE 1 NOT_A_MOVE line 3
          {step}: {from} {to} ! 01: A B~02: A C~03: B C                       ! OPTIMAL 3
          {step}: {from} {to} ! 1: A B~3: A C                                 ! UNREADABLE 1 NOT_A_MOVE line 2
          PAIRS        ! 2~3~1 2~Peg B: 1~1 3~A:~2 3~C: 2 1                   ! OPTIMAL 3
          PAIRS        ! 4~1 2~1 3~2 3                                        ! UNREADABLE 3 AMBIGUOUS line 1
          PAIRS        ! 1 2~1 3~2 3~1                                        ! UNREADABLE 3 AMBIGUOUS line 4
          PAIRS        ! 3 1 2 1 3 2 3                                        ! UNREADABLE 0 NOT_A_MOVE line 1
          ES           ! Mueveeldisco1deAaB                                   ! UNREADABLE 0 NOT_A_MOVE line 1
          PAIRS        ! 4~1 2~1 3~2 3~3                                      ! UNREADABLE 3 AMBIGUOUS line 1
          PAIRS        ! 9 1 2                                                ! UNREADABLE 0 NOT_A_MOVE line 1
          PAIRS        ! 1 2~7 8                                              ! UNREADABLE 1 NOT_A_MOVE line 2
          PAIRS        ! 1 2~null null                                        ! UNREADABLE 1 NOT_A_MOVE line 2
          PAIRS        ! Well done~2026-12-25~1 2                             ! UNFINISHED 1
          TRIPLES      ! [                                                    ! UNREADABLE 0 NO_MOVES line 0
          Move disk {disk} from {from} to {to} ! Move disk 1                  ! UNREADABLE 0 NOT_A_MOVE line 1
          Move disk {disk} from {from} to {to} ! Look, from here to B         ! UNREADABLE 0 NOT_A_MOVE line 1
          Move disk {disk} from {from} to {to} ! So move disk B, I say        ! UNREADABLE 0 NOT_A_MOVE line 1
          Move disk {disk} from {from} to {to} ! Move the disk~From Abc to Bcd~Move disk 1 from A to B ! UNFINISHED 1
          Move disk {disk} from {from} to {to} ! Now move disk one from here to there ! UNREADABLE 0 NOT_A_MOVE line 1
          {from} to {to} ! left to right                                      ! UNREADABLE 0 NOT_A_MOVE line 1
          {from} to {to} ! Press Enter to exit~A to B                         ! UNFINISHED 1
          PAIRS        ! 1 1 2                                                ! UNREADABLE 0 NOT_A_MOVE line 1
          PAIRS        ! 1 2~1 4                                              ! UNREADABLE 1 NOT_A_MOVE line 2
          PAIRS        ! -1 2                                                 ! UNREADABLE 0 NOT_A_MOVE line 1
          PAIRS        ! 2~1 2~1 2                                            ! ILLEGAL 1
          TRIPLES      ! [2, 1] [] []~moves = [~[1,0,1],~[~2,~0,~2~], [1, 1, 2]~] ! OPTIMAL 3
          TRIPLES      ! [[1, 0, 1], [2, 0, 3]]                               ! UNREADABLE 1 NOT_A_MOVE line 1
          TRIPLES      ! [[1, 0, 1], [2, 0]]                                  ! UNREADABLE 1 NOT_A_MOVE line 1
          TRIPLES      ! [[1, 0, 1], [2, 0, 2], [1, 1, 2], [1, 2              ! UNFINISHED 3
          TRIPLES      ! [[1, 0, 1]]~or rather~[[1, 0, 2]]                    ! UNREADABLE 1 AMBIGUOUS line 3
          STATES       ! Start:~[2, 1] [] []~Move 1~[2][1][]~[] [1] [2] then [] [] [2, 1]~Final: [] [] [2, 1] ! OPTIMAL 3
          STATES       ! [2] [1] []~[] [1]                                    ! UNREADABLE 1 BAD_STATE line 2
          STATES       ! [2] [1] []~[] [1] [x]                                ! UNREADABLE 1 BAD_STATE line 2
          STATES       ! [] [1] [2]                                           ! UNREADABLE 0 BAD_STATE line 1
          STATES       ! [2] [1] []~[] [1, 2] []                              ! ILLEGAL 1
          """)
  void skipsOtherTextButNeverANearMiss(String notation, String answer, String expected) {
    Verdict verdict = grade(notation, answer);
    assertThat(brief(verdict)).as("%s", verdict).isEqualTo(expected);
  }

  @Test
  void aNearMissShowsTheExpectedLineAndOtherTextIsNoted() {
    Verdict verdict = grade("ES", "Hola~N? Mueve el disco 1 de A a B~Mover el disco 2 de A a C");
    assertThat(verdict.explanation())
        .contains(
            "\"Mover el disco 2 de A a C\" is nearly a move, but not like \"Mueve el disco 1 de A a C\"");
    assertThat(verdict.notes()).containsExactly("Skipped \"Hola\" (line 1), \"N?\" (line 2).");
    assertThat(grade("{step}: {from} {to}", "1: A B~3: A C").explanation())
        .contains("like \"2: A C\"");
    assertThat(grade("PAIRS", "2~3~1 2~1 3~2 3").notes())
        .containsExactly("Skipped \"2\" (line 1).");
    assertThat(grade("PAIRS", "3~1 2~1 3~2 3").notes()).isEmpty();
    assertThat(grade("TRIPLES", "[[1,0,1],~[2,0,2]]").notes()).isEmpty();
  }

  @Test
  void theLastPegNamesGivenAreTheOnesThatCount() {
    Notation named = Notation.ofPattern("{from}→{to}").withPegNames("左", "中", "右", "外");
    assertThat(grader(1).withPegNames("x", "y", "z").withNotation(named).grade("中→右").explanation())
        .contains("the empty peg 中");
    assertThat(brief(grader(1).withNotation(named).withPegNames("x", "y", "z").grade("x→z")))
        .isEqualTo("OPTIMAL 1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", " ", ""})
  void aLongAnswerMayBeOnOneLine(String separator) {
    Solution solution = Hanoi.solution(13, A, C);
    for (Notation notation :
        List.of(
            Notation.SENTENCE,
            Notation.TRIPLES,
            Notation.STATES,
            Notation.ofPattern(LANGUAGES.get(1)))) {
      String text = "x".repeat(40_000) + " " + notation.format(solution).replace("\n", separator);
      assertThat(brief(grader(13).withNotation(notation).grade(text))).isEqualTo("OPTIMAL 8191");
    }
  }

  @Test
  void aRememberedLineStillNeedsItsOwnStep() {
    Notation notation = Notation.ofPattern("disk {disk}, step {step}: {from} {to}");
    String text = notation.format(Hanoi.solution(12, A, C));
    Grader grader = grader(12).withNotation(notation);
    assertThat(brief(grader.grade(text))).isEqualTo("OPTIMAL 4095");
    for (String wrong : List.of("step 3002:", "step 30011:", "step 13001:")) {
      assertThat(brief(grader.grade(text.replace("step 3001:", wrong))))
          .isEqualTo("UNREADABLE 3000 NOT_A_MOVE line 3001");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "'{disk} to {to}', needs both",
    "'{from}{to}', more than one move",
    "'{from}\n{to}', one line"
  })
  void aPatternThatCannotBeReadIsRefusedAtOnce(String pattern, String cause) {
    Notation notation = Notation.ofPattern(pattern).withPegNames("1", "11", "2");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> grader(2).withNotation(notation))
        .withMessageContaining(cause);
  }
}
