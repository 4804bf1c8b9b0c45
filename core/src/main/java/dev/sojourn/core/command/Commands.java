package dev.sojourn.core.command;

import dev.sojourn.core.audit.AuditLine;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.document.InputException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Registers, runs and tab-completes a server's commands, including {@code /help}. A line's leading
 * slash is optional. Every console command, and every command that needs an operator's permission,
 * goes to the audit log whatever its outcome.
 */
public final class Commands {
  private static final Logger LOG = LoggerFactory.getLogger(Commands.class);
  private static final int PER_SECOND = 20;

  private final Map<String, Command> byName = new ConcurrentHashMap<>();
  private final RateLimit<UUID> rateLimit;

  public Commands(InstantSource clock) {
    rateLimit = new RateLimit<>(PER_SECOND, Duration.ofSeconds(1), clock);
    register(Help.over(this));
  }

  /** Throws {@link IllegalArgumentException}, and adds nothing, if a name or alias is taken. */
  public synchronized void register(Command command) {
    if (command.names().stream().anyMatch(byName::containsKey)) {
      throw new IllegalArgumentException("One of " + command.names() + " is already a command");
    }
    Command helpful = Help.addedTo(command);
    command.names().forEach(name -> byName.put(name, helpful));
  }

  /** Runs the line, or tells the sender why not. A handler's failure is logged, not thrown. */
  public void execute(Sender sender, String line) {
    if (sender instanceof Player player && !rateLimit.admit(player.id())) {
      sender.tell(Message.of("common.command.too-fast").with("limit", PER_SECOND));
      return;
    }
    perform(sender, line, Map.of());
  }

  /**
   * Like {@link #execute}, for a line with placeholders such as {@code {player}}. Whatever its
   * text, a value only ever becomes an argument or part of one.
   *
   * @return whether a handler ran and did not fail
   */
  public boolean perform(Sender sender, String line, Map<String, String> values) {
    Words words = new Words(line, values);
    if (!words.hasNext()) {
      return false;
    }
    String name = words.peek();
    words.next();
    Optional<Command> command = find(name);
    if (command.isEmpty()) {
      sender.tell(unknown(sender, name));
      return false;
    }
    Invocation invocation = new Invocation(sender, command.get(), words);
    Outcome outcome = attempt(sender, invocation, line);
    if (invocation.isForOperators() || !(sender instanceof Player)) {
      AuditLine.action("command", sender)
          .with("outcome", Command.lower(outcome.name()))
          .with("line", "/" + words.whole())
          .write();
    }
    return outcome == Outcome.RAN;
  }

  /** Sorted replacements for the line's last word, which is empty if the line ends in a space. */
  public List<String> complete(Sender sender, String line) {
    int start = Words.startOfLast(line);
    Words before = new Words(line.substring(0, start));
    try {
      Collection<String> offered =
          before.hasNext()
              ? find(before.next())
                  .map(root -> Completion.after(sender, root, before))
                  .orElse(List.of())
              : namesOpenTo(sender);
      return Completion.matching(line.substring(start), offered);
    } catch (RuntimeException e) {
      LOG.error("Completion for {} failed: {}", sender.name(), AuditLine.quote(line), e);
      return List.of();
    }
  }

  /**
   * The commands that the sender may use, sorted by name. These are the ones to send to a client.
   */
  public List<Command> available(Sender sender) {
    return byName.values().stream()
        .distinct()
        .filter(command -> command.isOpenTo(sender))
        .sorted(Comparator.comparing(Command::name))
        .toList();
  }

  Optional<Command> find(String name) {
    return Optional.ofNullable(byName.get(Command.lower(name)));
  }

  List<String> namesOpenTo(Sender sender) {
    return available(sender).stream().flatMap(command -> command.names().stream()).toList();
  }

  private static Outcome attempt(Sender sender, Invocation invocation, String line) {
    try {
      return invocation.run();
    } catch (OperatorProtection.Denied e) {
      sender.tell(e.reason());
      return Outcome.DENIED;
    } catch (InputException e) {
      sender.tell(
          Message.of("common.command.refused").with("reason", String.valueOf(e.getMessage())));
      return Outcome.INVALID;
    } catch (RuntimeException e) {
      LOG.error("A command from {} failed: {}", sender.name(), AuditLine.quote(line), e);
      sender.tell(Message.of("common.command.failed"));
      return Outcome.FAILED;
    }
  }

  private Message unknown(Sender sender, String name) {
    return Message.of("common.command.unknown")
        .with("input", Hints.echo(name))
        .with("hint", Hints.nearest(name, namesOpenTo(sender)));
  }
}
