package dev.sojourn.minestom.chunk;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;
import net.kyori.adventure.text.serializer.gson.GsonComponentSerializer;
import net.minestom.server.codec.Codec;
import net.minestom.server.codec.Transcoder;

/**
 * Converts a sign's text to the current format. Until 1.20 a sign had one side, and until 1.21.5
 * its lines were JSON, which a client of today would show as it stands.
 */
final class SignTextUpgrader {
  private static final int LINES = 4;
  private static final BinaryTag BLANK = StringBinaryTag.stringBinaryTag("");

  private SignTextUpgrader() {}

  static CompoundBinaryTag of(CompoundBinaryTag data) {
    if (!data.contains("front_text") && !data.contains("back_text")) {
      List<BinaryTag> lines =
          IntStream.rangeClosed(1, LINES)
              .<BinaryTag>mapToObj(n -> StringBinaryTag.stringBinaryTag(data.getString("Text" + n)))
              .toList();
      return CompoundBinaryTag.empty()
          .put(
              "front_text",
              side(lines, data.getString("Color", "black"), data.getBoolean("GlowingText")));
    }
    return CompoundBinaryTag.empty()
        .put("front_text", side(data.getCompound("front_text")))
        .put("back_text", side(data.getCompound("back_text")));
  }

  private static CompoundBinaryTag side(CompoundBinaryTag side) {
    ListBinaryTag messages = side.getList("messages").unwrapHeterogeneity();
    return side(
        IntStream.range(0, LINES)
            .mapToObj(n -> n < messages.size() ? messages.get(n) : BLANK)
            .toList(),
        side.getString("color", "black"),
        side.getBoolean("has_glowing_text"));
  }

  private static CompoundBinaryTag side(List<BinaryTag> stored, String colour, boolean glowing) {
    List<BinaryTag> lines = stored.stream().map(line -> fromJson(line).orElse(line)).toList();
    if (!lines.stream().allMatch(StringBinaryTag.class::isInstance)) {
      lines =
          lines.stream()
              .map(SignTextUpgrader::asCompound)
              .toList(); // A list holds one type of tag.
    }
    return CompoundBinaryTag.builder()
        .put("messages", ListBinaryTag.from(lines))
        .putString("color", colour)
        .putBoolean("has_glowing_text", glowing)
        .build();
  }

  private static Optional<BinaryTag> fromJson(BinaryTag line) {
    if (!(line instanceof StringBinaryTag text) || !looksLikeJson(text.value())) {
      return Optional.empty();
    }
    try {
      var component = GsonComponentSerializer.gson().deserialize(text.value());
      return Optional.of(Codec.COMPONENT.encode(Transcoder.NBT, component).orElseThrow());
    } catch (RuntimeException | StackOverflowError _) {
      return Optional.empty(); // Someone wrote a brace or a quotation mark on a new sign.
    }
  }

  /** A bare word in brackets, as in {@code [Shop]}, is text, though a lenient parser takes it. */
  private static boolean looksLikeJson(String line) {
    return line.startsWith("\"")
        || line.startsWith("{")
        || line.startsWith("[\"")
        || line.startsWith("[{");
  }

  private static BinaryTag asCompound(BinaryTag line) {
    return switch (line) {
      case CompoundBinaryTag compound -> compound;
      case StringBinaryTag text -> CompoundBinaryTag.empty().put("text", text);
      case ListBinaryTag parts when !parts.isEmpty() ->
          CompoundBinaryTag.empty().put("text", BLANK).put("extra", parts);
      default -> CompoundBinaryTag.empty().put("text", BLANK);
    };
  }
}
