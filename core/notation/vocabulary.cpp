#include "core/notation/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <unordered_map>
#include <utility>

#include "core/notation/text.hpp"

namespace mastermind::notation {
namespace {

constexpr std::string_view reply_words =
    "reply feedback response result score clue marks antwort ergebnis bewertung réponse reponse "
    "résultat resultat respuesta resultado";

/// The word for each number from 0.
constexpr std::string_view number_words =
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen";

constexpr std::array<std::pair<char, std::string_view>, 18> tagged_words{{
    {'b',
     "● ⚫ black blacks bull bulls exact fermi fermis schwarz schwarze schwarzer noir noirs noire "
     "noires negro negros negra negras taureau taureaux toro toros bullen fijas muertos"},
    {'r', "red reds green greens hit hits rot rote roter rouge rouges rojo rojos roja rojas"},
    {'w',
     "○ ⚪ white whites cow cows misplaced near partial pico picos yellow yellows blow blows "
     "elsewhere weiss weisse weisser blanc blancs blanche blanches blanco blancos blanca "
     "blancas vache vaches vaca vacas kühe picas heridos"},
    {'R',
     "aciertos right correct correctly well proper properly belong belongs present match matches "
     "matching included code richtig richtige richtiger richtigen bien bon bonne bons bonnes "
     "corrects correcte correctes correcto correctos correcta correctas"},
    {'X',
     "wrong wrongly incorrect incorrectly badly absent falsch falsche falscher falschen mal "
     "mauvais mauvaise incorrecto incorrecta"},
    {'P',
     "place places placed position positions positioned spot spots slot slots hole holes "
     "location locations order pos platz stelle platziert positionen placé placés placée "
     "placées colocado colocados colocada colocadas posición posicion posiciones lugar"},
    {'O', "out different"},
    {'N', "not isn aren"},
    {'T', "total overall common gesamt insgesamt"},
    {'L', "all both everything"},
    {'M', "another"},
    {'E', "other others rest remaining"},
    {'Q', "them which those these only"},
    {'/', "/ -"},
    {'.', ". !"},
    {'j',
     "get gets got give gives gave scores scored returns yields earns has had was hint answer"},
    {'j', reply_words},
    {' ',
     "the an of in at on to is are were it its s t they their there here that and but yet "
     "though however with also each just exactly + & _ * peg pegs pin pins mark number "
     "numbers num count digit digits color colors colour colours symbol symbols letter "
     "letters und et y"},
}};

constexpr std::array<std::pair<Count, std::string_view>, 5> counted_phrases{{
    {Count::Black, "b bR Rb P RP PR RPR bP bRP RbP"},
    {Count::White, "w wR Rw XP PX XPR RXP RPX OP ROP RNP RNRP RPNR RNPR wXP wRXP"},
    {Count::Total, "T TR RT"},
    {Count::Right, "R"},
    {Count::Wrong, "X NR"},
}};

struct Sense {
  char tag = '?';
  int value = 0;
};

Sense sense_of(std::string_view word) {
  static const auto senses = [] {
    std::unordered_map<std::string, Sense> all;
    const auto add = [&](std::string_view list, Sense sense) {
      for (const Word& member : split_words(list)) all.emplace(member.text, sense);
    };
    for (int value = 0; const Word& name : split_words(number_words)) {
      add(name.text, {'n', value++});
    }
    add("no none nothing neither nil", {'n', 0});
    add("single", {'n', 1});
    for (const auto& [tag, list] : tagged_words) add(list, {tag});
    return all;
  }();
  if (is_number(word) && word.size() <= 3) return {'#', std::stoi(std::string(word))};
  const auto found = senses.find(std::string(word));
  return found == senses.end() ? Sense{} : found->second;
}

}  // namespace

char tag_of(std::string_view word) {
  return sense_of(word).tag;
}

int value_of(std::string_view word) {
  return sense_of(word).value;
}

Count count_of(std::string_view tags) {
  std::string phrase(tags);
  std::ranges::replace(phrase, 'r', 'b');
  const auto says_again = [](char a, char b) { return a == b && (a == 'R' || a == 'P'); };
  phrase.erase(std::unique(phrase.begin(), phrase.end(), says_again), phrase.end());
  for (const auto& [count, list] : counted_phrases) {
    if (is_one_of(phrase, list)) return count;
  }
  return Count::Unknown;
}

bool is_color_word(std::string_view key) {
  return is_one_of(key,
                   "red green blue yellow black white cyan magenta orange pink purple brown gray "
                   "grey violet teal lime gold navy");
}

bool means_guess(std::string_view word) {
  return means_code(word) ||
         is_one_of(word, "guess guesses guessed peg tipp rateversuch proposition propuesta");
}

bool means_code(std::string_view word) {
  return is_one_of(
      word, "code combination kombination combinaison combinación combinacion código codigo");
}

bool means_secret(std::string_view word) {
  return is_one_of(word,
                   "secret secrets solution answer target hidden actual goal truth lösung loesung "
                   "geheimcode geheimzahl geheim ziel secrète cible caché secreto secreta solución "
                   "solucion objetivo");
}

bool means_attempt(std::string_view word) {
  return is_one_of(word,
                   "attempt try move played tried prediction input entry versuch zug eingabe essai "
                   "tentative coup intento jugada");
}

bool means_turn(std::string_view word) {
  return is_one_of(word,
                   "round row turn move attempt try no nr number id index runde zug versuch tour "
                   "coup essai tentative ronda turno intento jugada");
}

bool means_reply(std::string_view word) {
  return is_one_of(word, reply_words);
}

}  // namespace mastermind::notation
