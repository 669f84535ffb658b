#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace mastermind {

/// A change to one setting that gets past an error. A front end spells it its own way.
struct Mend {
  std::string setting;  ///< As a field is named, such as `repeats` or `max_guesses`.
  /// What to set it to, which is empty for a switch. Without a value, it is to be left out.
  std::optional<std::string> value;

  friend bool operator==(const Mend&, const Mend&) = default;
};

/// Bad input, an unusable file or a limit. The message names the cause.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  Error(const std::string& cause, std::vector<Mend> mends)
      : std::runtime_error(cause), mends_(std::move(mends)) {}

  /// Any one of these is enough.
  const std::vector<Mend>& mends() const { return mends_; }

  /// The same error, with where it arose said first, as in `line 3: `.
  Error at(const std::string& place) const { return {place + what(), mends_}; }

 private:
  std::vector<Mend> mends_;
};

/// A file could not be written. What was to go into it is still right.
class WriteError : public Error {
 public:
  using Error::Error;
};

/// A user's text made safe for a message: in quotes, shortened, with control characters and
/// invalid UTF-8 written as \xNN.
std::string quote(std::string_view text);

}  // namespace mastermind
