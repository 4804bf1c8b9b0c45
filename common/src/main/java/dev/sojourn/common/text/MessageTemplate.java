package dev.sojourn.common.text;

import java.util.Map;
import java.util.Set;
import net.kyori.adventure.text.Component;

/** One message in one language. */
sealed interface MessageTemplate permits MiniMessageTemplate, DatapackMessage {
  Component fill(Map<String, Component> arguments);

  Set<String> placeholders();
}
