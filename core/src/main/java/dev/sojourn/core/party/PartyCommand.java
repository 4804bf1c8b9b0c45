package dev.sojourn.core.party;

import dev.sojourn.core.command.Argument;
import dev.sojourn.core.command.Command;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Message;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** {@code /party}, and the invitations that are open. */
public final class PartyCommand {
  private static final Duration INVITATION_LIFE = Duration.ofMinutes(2);

  private record Invitation(Party.Member host, UUID guest, Instant expires) {}

  private final Parties parties;
  private final Players players;
  private final Journal journal;
  private final InstantSource clock;
  private final List<Invitation> invitations = new ArrayList<>();

  public PartyCommand(Parties parties, Players players, Journal journal, InstantSource clock) {
    this.parties = parties;
    this.players = players;
    this.journal = journal;
    this.clock = clock;
  }

  public Command command() {
    Argument<Player> online = Argument.player("player", players::online);
    Argument<String> name = Argument.word("player");
    return Command.named("party", "player.party.help.show")
        .requires(Permission.everyone("sojourn.party"))
        .runsForPlayer((player, given) -> show(player))
        .sub(
            Command.named("invite", "player.party.help.invite")
                .takes(online)
                .runsForPlayer((player, given) -> invite(player, given.get(online))))
        .sub(
            Command.named("accept", "player.party.help.accept")
                .mayTake(name)
                .runsForPlayer((player, given) -> accept(player, given.find(name))))
        .sub(
            Command.named("kick", "player.party.help.kick")
                .takes(name)
                .runsForPlayer((player, given) -> kick(player, given.get(name))))
        .sub(
            Command.named("leave", "player.party.help.leave")
                .runsForPlayer((player, given) -> remove(player, member(player))));
  }

  private void show(Player player) {
    player.tell(
        parties
            .of(player.id())
            .map(party ->
                Message.of("player.party.members")
                    .with("leader", party.leader().name())
                    .with("members", party.members().stream().map(Party.Member::name).toList()))
            .orElse(Message.of("player.party.none")));
  }

  private void invite(Player host, Player guest) {
    Optional<Message> refusal = refusal(host.id(), guest);
    if (refusal.isPresent()) {
      host.tell(refusal.get());
      return;
    }
    if (openTo(guest).stream().noneMatch(open -> open.host().id().equals(host.id()))) {
      invitations.add(
          new Invitation(member(host), guest.id(), clock.instant().plus(INVITATION_LIFE)));
      guest.tell(Message.of("player.party.invited").with("name", host.name()));
    }
    host.tell(Message.of("player.party.inviting").with("name", guest.name()));
  }

  private void accept(Player guest, Optional<String> hostName) {
    Optional<Invitation> invitation =
        openTo(guest).reversed().stream()
            .filter(open -> hostName.map(open.host().name()::equalsIgnoreCase).orElse(true))
            .findFirst();
    Optional<Message> refusal =
        invitation.isEmpty()
            ? Optional.of(Message.of("player.party.no-invitation"))
            : refusal(invitation.get().host().id(), guest);
    if (refusal.isPresent()) {
      guest.tell(refusal.get());
      return;
    }
    invitations.removeIf(open -> open.guest().equals(guest.id()));
    Commit commit = journal.begin();
    parties.join(commit, invitation.orElseThrow().host(), member(guest));
    announce(commit, guest.id(), Message.of("player.party.joined").with("name", guest.name()));
    commit.submit();
  }

  private void kick(Player leader, String name) {
    if (!parties.membersOf(leader.id()).getFirst().equals(leader.id())) {
      leader.tell(Message.of("player.party.not-leader"));
      return;
    }
    parties.of(leader.id()).stream()
        .flatMap(party -> party.members().stream())
        .filter(member -> member.name().equalsIgnoreCase(name))
        .findFirst()
        .ifPresentOrElse(
            member -> remove(leader, member),
            () -> leader.tell(Message.of("player.party.not-member").with("name", name)));
  }

  private void remove(Player asker, Party.Member member) {
    if (parties.of(member.id()).isEmpty()) {
      asker.tell(Message.of("player.party.none"));
    } else if (!journal.isAccepting()) {
      asker.tell(Journal.UNAVAILABLE);
    } else {
      Commit commit = journal.begin();
      announce(commit, member.id(), Message.of("player.party.left").with("name", member.name()));
      parties.leave(commit, member.id());
      commit.submit();
    }
  }

  private Optional<Message> refusal(UUID host, Player guest) {
    List<UUID> members = parties.membersOf(host);
    if (!journal.isAccepting()) {
      return Optional.of(Journal.UNAVAILABLE);
    }
    if (!members.getFirst().equals(host)) {
      return Optional.of(Message.of("player.party.not-leader"));
    }
    if (members.contains(guest.id()) || parties.of(guest.id()).isPresent()) {
      return Optional.of(Message.of("player.party.taken").with("name", guest.name()));
    }
    return members.size() < Party.LARGEST
        ? Optional.empty()
        : Optional.of(Message.of("player.party.full").with("limit", Party.LARGEST));
  }

  private List<Invitation> openTo(Player guest) {
    invitations.removeIf(invitation -> invitation.expires().isBefore(clock.instant()));
    return invitations.stream().filter(open -> open.guest().equals(guest.id())).toList();
  }

  /** Sends a message, once the commit is durable, to those who are in the player's party now. */
  private void announce(Commit commit, UUID player, Message news) {
    List<UUID> hearers = parties.membersOf(player);
    commit.then(() -> hearers.forEach(id -> players.find(id).ifPresent(to -> to.tell(news))));
  }

  private static Party.Member member(Player player) {
    return new Party.Member(player.id(), player.name());
  }
}
