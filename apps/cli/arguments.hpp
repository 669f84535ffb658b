#pragma once

#include <charconv>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mastermind::cli {

/// The number, if the text is one and nothing else.
template <typename Integer>
std::optional<Integer> whole_number(std::string_view text) {
  Integer value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return {};
  return value;
}

/// Where an option's text stands among its choices, in any letter case. Throws Error if nowhere.
int index_among(const std::string& name, const std::string& text,
                const std::vector<std::string>& choices);

/// What the user typed for a command, by operand or option name. Everything arrives as text; each
/// accessor is empty if the name was not given, and throws Error if the text is not of its kind.
class Arguments {
 public:
  void set(const std::string& name, std::vector<std::string> values) {
    values_[name] = std::move(values);
  }

  bool has(const std::string& name) const { return values_.contains(name); }
  std::vector<std::string> list(const std::string& name) const {
    return has(name) ? values_.at(name) : std::vector<std::string>{};
  }
  std::optional<std::string> text(const std::string& name) const {
    return has(name) ? std::optional(values_.at(name).back()) : std::nullopt;
  }
  std::optional<int> integer(const std::string& name, int least, int most) const;
  std::optional<std::uint64_t> seed(const std::string& name) const;
  std::optional<double> seconds(const std::string& name) const;
  /// A size such as `512M` or `8G`, in bytes.
  std::optional<std::uint64_t> size(const std::string& name) const;
  /// The choices are in the order of the enumeration.
  template <typename Enum>
  std::optional<Enum> choice(const std::string& name,
                             const std::vector<std::string>& choices) const {
    return has(name) ? std::optional(Enum(index_among(name, *text(name), choices))) : std::nullopt;
  }

 private:
  std::map<std::string, std::vector<std::string>> values_;
};

}  // namespace mastermind::cli
