package dev.sojourn.core.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sojourn.core.loot.KnownItems;
import dev.sojourn.formats.document.Document;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MobSpellingTest {
  private static String read(String json) {
    return Document.of("a.json", json)
        .read(root -> MobData.read(root, KnownItems.of(Set.of("minecraft:iron_sword"))))
        .value()
        .replace("\"", "'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {health: '40', SIZE: '2b', custom_name: '7'} | {'Health':40,'Size':2,'CustomName':'7'}
          {attributes: [{ID: 'Attack Damage', Base: '1.5'}]} | {'attributes':[{'id':'attack_damage','base':1.5}]}
          {Attributes: [{Name: 'generic.maxHealth', Base: '9'}]} | {'Attributes':[{'Name':'generic.maxHealth','Base':9}]}
          {Equipment: {main_hand: {id: 'Iron Sword'}}} | {'equipment':{'mainhand':{'id':'iron_sword'}}}
          {Tags: ['1'], data: {health: 'Full'}} | {'Tags':['1'],'data':{'health':'Full'}}
          """)
  void whatIsUsedIsSpelledAsTheGameDoes(String written, String mended) {
    assertThat(read(written)).isEqualTo(mended);
  }

  @Test
  void healthThatIsNoNumberIsRefused() {
    assertThatThrownBy(() -> read("{Health: '1,5'}"))
        .hasMessageContaining("\"1,5\" is not a number");
  }
}
