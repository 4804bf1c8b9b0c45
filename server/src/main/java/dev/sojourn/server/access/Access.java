package dev.sojourn.server.access;

import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** Answers who may join and who has a permission. */
public final class Access {
  private final Journal journal;
  private final List<String> operatorsOfThisRun;
  private final Roster operators;
  private final Roster whitelist;
  private final Roster bans;
  private volatile AccessSettings settings;

  private Access(
      Journal journal,
      AccessSettings settings,
      List<String> operatorsOfThisRun,
      Roster operators,
      Roster whitelist,
      Roster bans) {
    this.journal = journal;
    this.settings = settings;
    this.operatorsOfThisRun = List.copyOf(operatorsOfThisRun);
    this.operators = operators;
    this.whitelist = whitelist;
    this.bans = bans;
  }

  /** {@code commandLineOperators} are names from the command line, and are not stored. */
  public static CompletableFuture<Access> load(
      Journal journal, AccessSettings settings, List<String> operatorsOfThisRun) {
    var operators = Roster.load(Roster.OPERATORS, journal);
    var whitelist = Roster.load(Roster.WHITELIST, journal);
    var bans = Roster.load(Roster.BANS, journal);
    return CompletableFuture.allOf(operators, whitelist, bans)
        .thenApply(loaded ->
            new Access(
                journal,
                settings,
                operatorsOfThisRun,
                operators.resultNow(),
                whitelist.resultNow(),
                bans.resultNow()));
  }

  public void reload(AccessSettings settings) {
    this.settings = settings;
  }

  /** Operators have every permission; for others their groups decide, or else the default. */
  public boolean permits(Player player, Permission permission) {
    return isOperator(player.name(), player.id())
        || (!permission.equals(Permission.OPERATOR)
            && settings
                .verdict(player.name(), player.id(), permission.node())
                .orElse(permission.everyone()));
  }

  public boolean isOperator(String name, UUID account) {
    return operatorsOfThisRun.stream().anyMatch(name::equalsIgnoreCase)
        || operators.find(name, account).isPresent();
  }

  /** Whether an operator goes by this name, as far as is known. They need not be online. */
  boolean isOperatorName(String name) {
    return operatorsOfThisRun.stream().anyMatch(name::equalsIgnoreCase) || operators.has(name);
  }

  /** Why this player may not join, or empty if they may. */
  public Optional<Message> refusal(String name, UUID account) {
    Optional<Message> banned = bans.find(name, account).map(ban -> banned(ban.note()));
    boolean listed = whitelist.find(name, account).isPresent() || isOperator(name, account);
    return banned.isPresent() || listed || !settings.whitelist()
        ? banned
        : Optional.of(Message.of("server.login.not-whitelisted"));
  }

  /** Links list entries that have only a name to the account that is logging in with it. */
  public void recognise(String name, UUID account) {
    Commit commit = journal.begin();
    List.of(operators, whitelist, bans).forEach(list -> list.recognise(commit, name, account));
    operators.rename(commit, name, account);
    commit.submit();
  }

  Roster operators() {
    return operators;
  }

  Roster whitelist() {
    return whitelist;
  }

  Roster bans() {
    return bans;
  }

  private static Message banned(String reason) {
    return reason.isEmpty()
        ? Message.of("server.login.banned")
        : Message.of("server.login.banned-for").with("reason", reason);
  }
}
