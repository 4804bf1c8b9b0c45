package dev.sojourn.core.dungeon.hud;

import dev.sojourn.core.dungeon.definition.Definitions;
import dev.sojourn.core.dungeon.run.Attendance;
import dev.sojourn.core.dungeon.run.RunEvent;
import dev.sojourn.core.dungeon.session.Countdown;
import dev.sojourn.core.dungeon.session.Ending;
import dev.sojourn.core.dungeon.session.Session;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.text.Message;
import java.util.List;
import java.util.Locale;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.sound.Sound;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.title.Title;

/** Tells members what has happened in their run. */
public final class Herald {
  private final Definitions definitions;
  private final Attendance attendance;

  public Herald(Definitions definitions, Attendance attendance) {
    this.definitions = definitions;
    this.attendance = attendance;
  }

  public void announce(RunEvent event) {
    Session session = event.session();
    Message title = definitions.title(session.booking().dungeon());
    List<Player> members = attendance.online(session);
    switch (event) {
      case RunEvent.SessionStarted unused -> {}
      case RunEvent.PlayerEntered entered -> {
        Player player = entered.player();
        player.tell(about("entered", title));
        showTitle(player, about("title.entered", title), "ambient.cave");
        tellOthers(members, player, "joined");
      }
      case RunEvent.HazardCleared unused ->
          members.forEach(member -> play(member, "block.amethyst_block.resonate"));
      case RunEvent.ExtractionStarted unused -> {
        Countdown countdown = session.timeline().extraction().orElseThrow();
        Message message = about("extraction", title).with("time", countdown.left(countdown.from()));
        members.forEach(member -> member.tell(message));
      }
      case RunEvent.SessionFinished finished -> {
        boolean won = finished.ending() == Ending.COMPLETED;
        Message text = about(won ? "title.completed" : "title.failed", title);
        String sound = won ? "block.beacon.activate" : "block.beacon.deactivate";
        members.forEach(member -> showTitle(member, text, sound));
      }
      case RunEvent.PlayerLeft left -> {
        // The ending is announced as each member leaves, so that one who was offline sees it too.
        boolean missed = session.isWon() && !session.winners().contains(left.player().id());
        String cause =
            session
                .ending()
                .map(how -> "ending." + (missed ? "missed" : word(how)))
                .orElse("exit." + word(left.exit()));
        left.player().tell(about(cause, title));
        if (session.active()) {
          tellOthers(members, left.player(), "parted");
        }
      }
    }
  }

  private static Message about(String key, Message title) {
    return Message.of("dungeon." + key).with("dungeon", title);
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static void tellOthers(List<Player> members, Player subject, String key) {
    Message message = Message.of("dungeon." + key).with("player", subject.name());
    members.stream().filter(other -> !other.equals(subject)).forEach(other -> other.tell(message));
  }

  private static void showTitle(Player player, Message text, String sound) {
    player.audience().showTitle(Title.title(player.render(text), Component.empty()));
    play(player, sound);
  }

  private static void play(Player player, String id) {
    Sound sound = Sound.sound(Key.key(id), Sound.Source.MASTER, 1, 1);
    player.audience().playSound(sound, Sound.Emitter.self());
  }
}
