package org.hanoi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hanoi.cli.Commands.pagesIn;
import static org.hanoi.cli.Commands.run;
import static org.hanoi.grade.Programs.METHOD;
import static org.hanoi.grade.Programs.TEXTBOOK;
import static org.hanoi.grade.Programs.inAClass;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.hanoi.JavaProcess;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A class as each course site hands it over. */
class DownloadTest {
  private static final String SAY =
      "class Say { static void it(String s) { System.out.println(s); } }";
  private static final String NEEDS_SAY =
      inAClass(TEXTBOOK.replace("System.out.println", "Say.it"));

  @TempDir Path folder;

  /** The end of an entry's name says what it holds. */
  private Path download(String entries) throws IOException {
    Path download = folder.resolve("class");
    for (String entry : (entries + ";.DS_Store;__MACOSX/._Hanoi.java").split(";\\s*", -1)) {
      Path file = download.resolve(entry);
      Files.createDirectories(file.getParent());
      if (entry.endsWith(".zip")) {
        Files.copy(Path.of("src/test/resources/class/wrong-zip.zip"), file);
      } else {
        Files.writeString(
            file,
            entry.endsWith("Say.java")
                ? SAY
                : entry.endsWith(".java") ? NEEDS_SAY : "<p>" + NEEDS_SAY);
      }
    }
    return download;
  }

  @ParameterizedTest
  @Tag("slow")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Canvas           | leeann_6,RIGHT; leeann_7,WRONG; xu_8,NO_SOURCE | leeann_6_70_Hanoi-1.java; leeann_6_71_Say.java; leeann_6_72_report.pdf; leeann_LATE_7_73_lab.zip; xu_8_text.html
      anonymous Canvas | anon_x7Kq2,RIGHT                               | anon_x7Kq2_70_Hanoi.java; LATE_anon_x7Kq2_71_Say.java
      Moodle           | Ann Lee_31,RIGHT; Ann Lee_32,NO_SOURCE         | Ann Lee_31_assignsubmission_file_Hanoi.java; Ann Lee_31_assignsubmission_file_/Say.java; Ann Lee_32_assignsubmission_onlinetext/onlinetext.html
      Blackboard       | a_lee_attempt_2026-03-02-13-02-03,RIGHT        | Lab_7_a_lee_attempt_2026-03-02-13-02-03_Hanoi.java; Lab_7_a_lee_attempt_2026-03-02-13-02-03_Say.java; Lab_7_a_lee_attempt_2026-03-02-13-02-03.txt
      each entry       | lab7-user1,RIGHT; user2,NO_SOURCE          | lab7-user1/Hanoi.java; lab7-user1/Say.java; user2/report.pdf
      """)
  void eachStudentGetsOneRow(String site, String rows, String entries) throws IOException {
    Path download = download(entries);
    Path csv = Files.writeString(download.resolve("marks.csv"), "last week's");
    JavaProcess run =
        run(
            "check",
            "--class=" + download,
            "--method=" + METHOD,
            "--disks=1-2",
            "--csv=" + csv,
            "--pages=" + download.resolve("pages"));
    List<String> expected = List.of(rows.split("; ", -1));
    assertThat(run.err())
        .startsWith("Found " + expected.size() + " student")
        .contains(site + ".\n");
    assertThat(Stream.of(Files.readString(csv).split("\r\n")).skip(1))
        .map(row -> row.replaceFirst("(?s)(.*?,.*?),.*", "$1"))
        .containsExactlyElementsOf(expected);
    assertThat(pagesIn(run))
        .hasSize(rows.contains("WRONG") ? 1 : 0)
        .allSatisfy(
            page -> {
              assertThat(page.getFileName().toString()).startsWith("leeann-7-hanoi");
              assertThat(page).content(UTF_8).contains("<title>leeann_7: ");
            });
  }

  @Test
  void namesThatOnlyLookLikeCanvassAreNotOneStudent() throws IOException {
    assertThat(
            Download.of(download("lab_7_2026_ann.java; lab_7_2026_bob.java"), List.of()).students())
        .map(Student::name)
        .containsExactly("lab_7_2026_ann.java", "lab_7_2026_bob.java");
  }
}
