package dev.sojourn.bench.measure;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A benchmark's results. It prints as a Markdown table, which the docs take as it is. */
public final class BenchmarkReport {
  private static final List<String> HEADINGS =
      List.of("Measure", "Figure", "Baseline", "Ratio", "Target", "Result");

  private final List<List<String>> rows = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  /** A figure with no target. */
  public void figure(String measure, double figure, String unit) {
    rows.add(List.of(measure, amount(figure, unit), "", "", "", ""));
  }

  /** A figure with a target in its own unit. */
  public void figure(String measure, double figure, String unit, BenchmarkTarget target) {
    String bound = target.describe(" " + unit);
    rows.add(List.of(measure, amount(figure, unit), "", "", bound, target.verdict(figure)));
  }

  /** A figure as a multiple of a baseline, with no target. */
  public void ratio(String measure, double figure, double baseline, String unit) {
    compare(measure, figure, baseline, unit, times(figure / baseline), "", "");
  }

  /** A figure with a target for its multiple of a baseline. */
  public void ratio(
      String measure, double figure, double baseline, String unit, BenchmarkTarget target) {
    double ratio = figure / baseline;
    compare(
        measure, figure, baseline, unit, times(ratio), target.describe("x"), target.verdict(ratio));
  }

  /** A cost, such as a time, with a target for how many times less than a baseline's it is. */
  public void gain(
      String measure, double figure, double baseline, String unit, BenchmarkTarget target) {
    double gain = baseline / figure;
    String less = times(gain) + " less";
    compare(measure, figure, baseline, unit, less, target.describe("x"), target.verdict(gain));
  }

  /** A line for under the table. */
  public void note(String note) {
    notes.add(note);
  }

  public boolean hasMiss() {
    return rows.stream().anyMatch(row -> row.getLast().equals(BenchmarkTarget.MISSED));
  }

  @Override
  public String toString() {
    StringBuilder table = new StringBuilder(line(HEADINGS, " "));
    table.append(line(HEADINGS.stream().map(heading -> "").toList(), "-"));
    rows.forEach(row -> table.append(line(row, " ")));
    notes.forEach(note -> table.append('\n').append(note));
    return table.toString();
  }

  private void compare(
      String measure,
      double figure,
      double baseline,
      String unit,
      String ratio,
      String target,
      String result) {
    rows.add(List.of(measure, amount(figure, unit), amount(baseline, unit), ratio, target, result));
  }

  private String line(List<String> cells, String filler) {
    return IntStream.range(0, cells.size())
        .mapToObj(column ->
            filler
                + cells.get(column)
                + filler.repeat(width(column) - cells.get(column).length() + 1))
        .collect(Collectors.joining("|", "|", "|\n"));
  }

  private int width(int column) {
    return rows.stream()
        .mapToInt(row -> row.get(column).length())
        .reduce(HEADINGS.get(column).length(), Math::max);
  }

  private static String times(double ratio) {
    return String.format(Locale.ROOT, "%,.2fx", ratio);
  }

  private static String amount(double value, String unit) {
    int decimals = value >= 100 || value == Math.rint(value) ? 0 : value >= 10 ? 1 : 2;
    return String.format(Locale.ROOT, "%,." + decimals + "f %s", value, unit).strip();
  }
}
