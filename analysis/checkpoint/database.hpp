#pragma once

#include <functional>
#include <initializer_list>
#include <memory>
#include <string>
#include <vector>

struct sqlite3;

namespace mastermind::checkpoint {

/// A connection to SQLite, whose failures become Errors that name the cause and the mend. That
/// of a full or failing disk is a WriteError.
class Database {
 public:
  using Rows = std::vector<std::vector<std::string>>;

  Database(const std::string& path, bool create);

  /// Runs one statement. Rows come back as text.
  Rows run(const std::string& sql, std::initializer_list<std::string> values = {});

  /// The first column of the last row, or nothing.
  std::string ask(const std::string& sql);

  /// Runs `work` so that all of it takes effect, or none.
  void transact(const std::function<void()>& work);

  [[noreturn]] void fail_as_damaged() const;

 private:
  void check(int status) const;

  std::string path_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace mastermind::checkpoint
