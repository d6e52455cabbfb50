package org.hanoi.benchmarks;

import static java.util.Comparator.comparing;

import java.awt.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import org.jfree.chart.ChartUtils;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.renderer.category.StatisticalBarRenderer;
import org.jfree.data.statistics.DefaultStatisticalCategoryDataset;

/** Draws the headline result: the time a move for each generator, with the checksum sink. */
final class Chart {
  private Chart() {}

  /** Returns the scores that the chart shows, fastest first. */
  static List<Score> bars(List<Score> scores) {
    return scores.stream()
        .filter(score -> score.suite().equals("SolveBenchmark"))
        .filter(score -> score.method().equals("checksum"))
        .map(Score::perMove)
        .sorted(comparing(Score::nanos))
        .toList();
  }

  static void write(List<Score> bars, Path png) throws IOException {
    DefaultStatisticalCategoryDataset data = new DefaultStatisticalCategoryDataset();
    for (Score bar : bars) {
      String label =
          String.format(Locale.ROOT, "%s, n = %d: %.2f", bar.generator(), bar.n(), bar.nanos());
      data.add(bar.nanos(), Double.isNaN(bar.error()) ? 0 : bar.error(), "time", label);
    }
    StatisticalBarRenderer renderer = new StatisticalBarRenderer();
    renderer.setSeriesPaint(0, new Color(0x0072B2));
    renderer.setErrorIndicatorPaint(Color.BLACK);
    NumberAxis time = new NumberAxis("ns a move, with the 99.9% interval (shorter is faster)");
    time.setNumberFormatOverride(
        new DecimalFormat("0.#", DecimalFormatSymbols.getInstance(Locale.ROOT)));
    CategoryAxis generators = new CategoryAxis();
    generators.setMaximumCategoryLabelWidthRatio(0.5f);
    CategoryPlot plot = new CategoryPlot(data, generators, time, renderer);
    plot.setOrientation(PlotOrientation.HORIZONTAL);
    plot.setRangeGridlinePaint(Color.LIGHT_GRAY);
    JFreeChart chart =
        new JFreeChart(
            "Time for one move, checksum sink", JFreeChart.DEFAULT_TITLE_FONT, plot, false);
    chart.setBackgroundPaint(Color.WHITE);
    ChartUtils.saveChartAsPNG(png.toFile(), chart, 900, 110 + 36 * bars.size());
  }
}
