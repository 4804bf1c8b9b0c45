package dev.sojourn.common.sim;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.platform.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import net.kyori.adventure.audience.Audience;
import net.kyori.adventure.bossbar.BossBar;
import net.kyori.adventure.sound.Sound;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import net.kyori.adventure.title.TitlePart;
import org.jspecify.annotations.Nullable;

/** Records everything that a simulated player's client has been sent. */
public final class SimClientScreen implements Audience {
  private final List<Message> chat = new ArrayList<>();
  private final List<String> overlays = new ArrayList<>();
  private final List<String> effects = new ArrayList<>();
  private final Set<BossBar> bossBars = Collections.newSetFromMap(new IdentityHashMap<>());

  private final List<String> toasts = new ArrayList<>();
  private Consumer<Message> reader = message -> {};
  private List<String> sidebar = List.of();
  private @Nullable BlockPos compass;

  SimClientScreen() {}

  /** Where a compass has been turned to. */
  public Optional<BlockPos> compass() {
    return Optional.ofNullable(compass);
  }

  public List<Message> chat() {
    return List.copyOf(chat);
  }

  /** Passes the chat so far to the reader, and then each new message as it is sent. */
  public void onChat(Consumer<Message> reader) {
    this.reader = reader;
    chat().forEach(reader);
  }

  /** The keys of the {@link #chat}. */
  public List<String> keys() {
    return chat.stream().map(Message::key).toList();
  }

  /** Titles, subtitles and action bars, as plain text. */
  public List<String> overlays() {
    return List.copyOf(overlays);
  }

  /** The ids of sounds and particles. */
  public List<String> effects() {
    return List.copyOf(effects);
  }

  /** The bars that are showing. */
  public List<BossBar> bossBars() {
    return List.copyOf(bossBars);
  }

  /** The title and then the lines, as plain text; empty while none is showing. */
  public List<String> sidebar() {
    return sidebar;
  }

  /** Their titles, as plain text. */
  public List<String> toasts() {
    return List.copyOf(toasts);
  }

  /** Forgets the chat, overlays and effects. */
  public void clear() {
    chat.clear();
    overlays.clear();
    effects.clear();
  }

  @Override
  public void sendActionBar(Component text) {
    overlays.add(plain(text));
  }

  @Override
  public <T> void sendTitlePart(TitlePart<T> part, T value) {
    if (value instanceof Component text) {
      sendActionBar(text);
    }
  }

  @Override
  public void showBossBar(BossBar bar) {
    bossBars.add(bar);
  }

  @Override
  public void hideBossBar(BossBar bar) {
    bossBars.remove(bar);
  }

  @Override
  public void playSound(Sound sound) {
    show(sound.name().asString());
  }

  @Override
  public void playSound(Sound sound, double x, double y, double z) {
    playSound(sound);
  }

  @Override
  public void playSound(Sound sound, Sound.Emitter emitter) {
    playSound(sound);
  }

  void tell(Message message) {
    chat.add(message);
    reader.accept(message);
  }

  void pointCompass(BlockPos target) {
    compass = target;
  }

  void show(String effect) {
    effects.add(effect);
  }

  void setSidebar(List<Component> lines) {
    sidebar = lines.stream().map(SimClientScreen::plain).toList();
  }

  void toast(Component title) {
    toasts.add(plain(title));
  }

  private static String plain(Component text) {
    return PlainTextComponentSerializer.plainText().serialize(text);
  }
}
