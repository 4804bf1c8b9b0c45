package dev.sojourn.common.text;

import java.util.ArrayList;
import java.util.List;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.TextComponent;
import net.kyori.adventure.text.format.Style;
import net.kyori.adventure.text.format.TextDecoration;

/** Splits a component at its line breaks, carrying styles across them. */
final class ComponentLineSplitter {
  private final List<List<Component>> lines = new ArrayList<>();

  private ComponentLineSplitter() {
    lines.add(new ArrayList<>());
  }

  static List<Component> of(Component text) {
    ComponentLineSplitter split = new ComponentLineSplitter();
    split.add(text, Style.empty());
    return split.lines.stream()
        .<Component>map(
            parts -> Component.empty().decoration(TextDecoration.ITALIC, false).children(parts))
        .toList();
  }

  private void add(Component component, Style inherited) {
    Style style = component.style().merge(inherited, Style.Merge.Strategy.IF_ABSENT_ON_TARGET);
    if (component instanceof TextComponent text) {
      String[] pieces = text.content().split("\n", -1);
      for (int i = 0; i < pieces.length; i++) {
        if (i > 0) {
          lines.add(new ArrayList<>());
        }
        lines.getLast().add(Component.text(pieces[i], style));
      }
    } else {
      lines.getLast().add(component.children(List.of()).style(style));
    }
    component.children().forEach(child -> add(child, style));
  }
}
