package dev.sojourn.formats.document;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Names that are a few letters apart and mean the reverse, such as "lock" and "unlock". */
final class OppositeWords {
  private static final List<String> NEGATIONS =
      List.of("un", "de", "dis", "in", "non", "not", "no");

  /** Parts of words, each with the one that reverses it. */
  private static final List<List<String>> PAIRS =
      Stream.of(
              "min max",
              "enable disable",
              "enter exit",
              "inc dec",
              "inc exc",
              "import export",
              "input output",
              "inner outer",
              "inside outside",
              "asc desc",
              "start stop",
              "white black",
              "allow deny",
              "upper lower",
              "north south",
              "east west",
              "left right",
              "first last",
              "least most",
              "win lose",
              "give take",
              "get set",
              "on off")
          .map(pair -> List.of(pair.split(" ", -1)))
          .toList();

  private OppositeWords() {}

  /** Every way to reverse one word of a lower-case name. Most results are not real words. */
  static Stream<String> of(String name) {
    List<String> words = List.of(name.split("[_./-]", -1));
    return IntStream.range(0, words.size())
        .boxed()
        .flatMap(at -> ofWord(words.get(at)).map(opposite -> replacing(words, at, opposite)));
  }

  private static Stream<String> ofWord(String word) {
    Stream<List<String>> negations = NEGATIONS.stream().map(prefix -> List.of("", prefix));
    return Stream.concat(negations, PAIRS.stream())
        .flatMap(pair -> Stream.of(pair, pair.reversed()))
        .filter(swap -> word.startsWith(swap.getFirst()))
        .map(swap -> swap.getLast() + word.substring(swap.getFirst().length()));
  }

  private static String replacing(List<String> words, int at, String word) {
    List<String> changed = new ArrayList<>(words);
    changed.set(at, word);
    return String.join("_", changed);
  }
}
