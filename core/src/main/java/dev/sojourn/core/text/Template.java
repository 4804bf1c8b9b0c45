package dev.sojourn.core.text;

import java.util.Map;
import java.util.Set;
import net.kyori.adventure.text.Component;

/** One message in one language. */
sealed interface Template permits Markup, PackText {
  Component fill(Map<String, Component> arguments);

  Set<String> placeholders();
}
