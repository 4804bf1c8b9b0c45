package dev.sojourn.server.access;

import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Player;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** Answers who may join and who has a permission. */
public final class AccessControl {
  private final RecordRepository records;
  private final List<String> commandLineOperators;
  private final PlayerAccessList operators;
  private final PlayerAccessList whitelist;
  private final PlayerAccessList bans;
  private volatile AccessSettings settings;

  private AccessControl(
      RecordRepository records,
      AccessSettings settings,
      List<String> commandLineOperators,
      PlayerAccessList operators,
      PlayerAccessList whitelist,
      PlayerAccessList bans) {
    this.records = records;
    this.settings = settings;
    this.commandLineOperators = List.copyOf(commandLineOperators);
    this.operators = operators;
    this.whitelist = whitelist;
    this.bans = bans;
  }

  /** {@code commandLineOperators} are names from the command line, and are not stored. */
  public static CompletableFuture<AccessControl> load(
      RecordRepository records, AccessSettings settings, List<String> commandLineOperators) {
    var operators = PlayerAccessList.load(PlayerAccessList.OPERATORS, records);
    var whitelist = PlayerAccessList.load(PlayerAccessList.WHITELIST, records);
    var bans = PlayerAccessList.load(PlayerAccessList.BANS, records);
    return CompletableFuture.allOf(operators, whitelist, bans)
        .thenApply(loaded ->
            new AccessControl(
                records,
                settings,
                commandLineOperators,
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
    return commandLineOperators.stream().anyMatch(name::equalsIgnoreCase)
        || operators.find(name, account).isPresent();
  }

  /** Whether an operator goes by this name, as far as is known. They need not be online. */
  boolean isOperatorName(String name) {
    return commandLineOperators.stream().anyMatch(name::equalsIgnoreCase) || operators.has(name);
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
  public void recordLogin(String name, UUID account) {
    Commit commit = records.begin();
    List.of(operators, whitelist, bans).forEach(list -> list.linkAccount(commit, name, account));
    operators.rename(commit, name, account);
    commit.submit();
  }

  PlayerAccessList operators() {
    return operators;
  }

  PlayerAccessList whitelist() {
    return whitelist;
  }

  PlayerAccessList bans() {
    return bans;
  }

  private static Message banned(String reason) {
    return reason.isEmpty()
        ? Message.of("server.login.banned")
        : Message.of("server.login.banned-for").with("reason", reason);
  }
}
