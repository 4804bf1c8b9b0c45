package dev.sojourn.core.text;

import java.util.Map;
import java.util.Set;
import net.kyori.adventure.text.Component;

/** One message in one language. */
sealed interface Template permits Markup, Template.Plain {
  Component fill(Map<String, Component> arguments);

  Set<String> placeholders();

  /** Text that is shown as it is. */
  record Plain(String text) implements Template {
    @Override
    public Component fill(Map<String, Component> arguments) {
      return Component.text(text);
    }

    @Override
    public Set<String> placeholders() {
      return Set.of();
    }
  }
}
