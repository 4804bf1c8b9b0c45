package dev.sojourn.common.command;

import dev.sojourn.common.audit.AuditLine;
import dev.sojourn.formats.document.InputException;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.Sender;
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
public final class CommandRegistry {
  private static final Logger LOG = LoggerFactory.getLogger(CommandRegistry.class);
  private static final int PER_SECOND = 20;

  private final Map<String, CommandDefinition> byName = new ConcurrentHashMap<>();
  private final RateLimiter<UUID> rateLimit;

  public CommandRegistry(InstantSource clock) {
    rateLimit = new RateLimiter<>(PER_SECOND, Duration.ofSeconds(1), clock);
    register(CommandHelp.helpCommand(this));
  }

  /** Throws {@link IllegalArgumentException}, and adds nothing, if a name or alias is taken. */
  public synchronized void register(CommandDefinition command) {
    if (command.names().stream().anyMatch(byName::containsKey)) {
      throw new IllegalArgumentException("One of " + command.names() + " is already a command");
    }
    CommandDefinition withHelp = CommandHelp.withHelpSubcommand(command);
    command.names().forEach(name -> byName.put(name, withHelp));
  }

  /** Runs the line, or tells the sender why not. A handler's failure is logged, not thrown. */
  public void execute(Sender sender, String line) {
    if (sender instanceof Player player && !rateLimit.tryAcquire(player.id())) {
      sender.tell(Message.of("common.command.too-fast").with("limit", PER_SECOND));
      return;
    }
    executeWithPlaceholders(sender, line, Map.of());
  }

  /**
   * Like {@link #execute}, for a line with placeholders such as {@code {player}}. Whatever its
   * text, a value only ever becomes an argument or part of one.
   *
   * @return whether a handler ran and did not fail
   */
  public boolean executeWithPlaceholders(Sender sender, String line, Map<String, String> values) {
    CommandTokenizer commandTokenizer = new CommandTokenizer(line, values);
    if (!commandTokenizer.hasNext()) {
      return false;
    }
    String name = commandTokenizer.peek();
    commandTokenizer.next();
    Optional<CommandDefinition> command = find(name);
    if (command.isEmpty()) {
      sender.tell(unknown(sender, name));
      return false;
    }
    CommandInvocation invocation = new CommandInvocation(sender, command.get(), commandTokenizer);
    CommandOutcome outcome = attempt(sender, invocation, line);
    if (invocation.isForOperators() || !(sender instanceof Player)) {
      AuditLine.action("command", sender)
          .with("outcome", CommandDefinition.lower(outcome.name()))
          .with("line", "/" + commandTokenizer.normalisedLine())
          .write();
    }
    return outcome == CommandOutcome.RAN;
  }

  /** Sorted replacements for the line's last word, which is empty if the line ends in a space. */
  public List<String> complete(Sender sender, String line) {
    int start = CommandTokenizer.startOfLast(line);
    CommandTokenizer before = new CommandTokenizer(line.substring(0, start));
    try {
      Collection<String> offered =
          before.hasNext()
              ? find(before.next())
                  .map(root -> CommandCompletion.after(sender, root, before))
                  .orElse(List.of())
              : namesAvailableTo(sender);
      return CommandCompletion.matching(line.substring(start), offered);
    } catch (RuntimeException e) {
      LOG.error("Completion for {} failed: {}", sender.name(), AuditLine.quote(line), e);
      return List.of();
    }
  }

  /**
   * The commands that the sender may use, sorted by name. These are the ones to send to a client.
   */
  public List<CommandDefinition> available(Sender sender) {
    return byName.values().stream()
        .distinct()
        .filter(command -> command.isAvailableTo(sender))
        .sorted(Comparator.comparing(CommandDefinition::name))
        .toList();
  }

  Optional<CommandDefinition> find(String name) {
    return Optional.ofNullable(byName.get(CommandDefinition.lower(name)));
  }

  List<String> namesAvailableTo(Sender sender) {
    return available(sender).stream().flatMap(command -> command.names().stream()).toList();
  }

  private static CommandOutcome attempt(Sender sender, CommandInvocation invocation, String line) {
    try {
      return invocation.run();
    } catch (OperatorProtection.Denied e) {
      sender.tell(e.reason());
      return CommandOutcome.DENIED;
    } catch (InputException e) {
      sender.tell(
          Message.of("common.command.refused").with("reason", String.valueOf(e.getMessage())));
      return CommandOutcome.INVALID;
    } catch (RuntimeException e) {
      LOG.error("A command from {} failed: {}", sender.name(), AuditLine.quote(line), e);
      sender.tell(Message.of("common.command.failed"));
      return CommandOutcome.FAILED;
    }
  }

  private Message unknown(Sender sender, String name) {
    return Message.of("common.command.unknown")
        .with("input", CommandErrorHints.truncate(name))
        .with("hint", CommandErrorHints.nearest(name, namesAvailableTo(sender)));
  }
}
