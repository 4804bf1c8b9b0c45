package dev.sojourn.common.command;

import dev.sojourn.platform.Message;
import dev.sojourn.platform.Sender;
import java.util.List;
import java.util.function.Consumer;
import org.incendo.cloud.component.CommandComponent;
import org.incendo.cloud.context.CommandContext;

/** One page of a long list that is shown in chat. Pages count from 1. */
public record ChatPage(int number) {
  /** With a heading and a footer, this fits the 20 lines of an open chat window. */
  private static final int LINES = 16;

  /** The page argument that every paginated command shares. */
  public static CommandComponent.Builder<Sender, Integer> argument() {
    return CommandArguments.integer("page", 1, Integer.MAX_VALUE);
  }

  /** The page that was asked for, or else the first. */
  public static ChatPage of(CommandContext<?> context) {
    return new ChatPage(context.getOrDefault("page", 1));
  }

  /**
   * Sends this page of the lines, or the last page if the number is too high. A list of several
   * pages gets a footer.
   *
   * @param command what to type, before a number, for another page
   */
  public void tell(Sender sender, List<Message> lines, String command) {
    show(sender, lines, LINES, command, part -> part.forEach(sender::tell));
  }

  /** As {@link #tell}, for entries that are not one line each. {@code size} of them make a page. */
  public <T> void show(
      Sender sender, List<T> entries, int size, String command, Consumer<List<T>> printer) {
    int pages = Math.max(1, Math.ceilDiv(entries.size(), size));
    int shown = Math.min(number, pages);
    printer.accept(entries.subList((shown - 1) * size, Math.min(entries.size(), shown * size)));
    if (pages > 1) {
      sender.tell(
          Message.of(shown < pages ? "common.page.more" : "common.page.last")
              .with("page", shown)
              .with("pages", pages)
              .with("next", command + " " + (shown + 1)));
    }
  }
}
