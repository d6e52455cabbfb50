package org.hanoi;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SmallMemoryTest {
  @ParameterizedTest
  @ValueSource(strings = {"-Xint", "-XX:TieredStopAtLevel=3", "-XX:TieredStopAtLevel=4"})
  void aThousandDisksFitASmallStackAndHeap(String compiler, @TempDir Path scratch)
      throws Exception {
    List<String> arguments =
        List.of(
            compiler,
            "-Xss256k",
            "-Xmx64m",
            "-cp",
            System.getProperty("java.class.path"),
            DeepCalls.class.getName());
    assertThat(JavaProcess.run(scratch, "", arguments))
        .isEqualTo(
            new JavaProcess(0, "[Move[disk=1, from=C, to=A], Move[disk=2, from=C, to=B]]\n", ""));
  }

  @Test
  @Tag("slow")
  void theLargestPlansFit128Megabytes(@TempDir Path scratch) throws Exception {
    List<String> arguments =
        List.of(
            "-Xmx128m",
            "-XX:TieredStopAtLevel=4",
            "-cp",
            System.getProperty("java.class.path"),
            LargestPlans.class.getName());
    assertThat(JavaProcess.run(scratch, "", arguments))
        .isEqualTo(new JavaProcess(0, "81\n17\n", ""));
  }
}
