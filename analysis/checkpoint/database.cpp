#include "analysis/checkpoint/database.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <filesystem>

#include <mastermind/error.hpp>

namespace mastermind::checkpoint {

Database::Database(const std::string& path, bool create)
    : path_(path), connection_(nullptr, sqlite3_close) {
  sqlite3* opened = nullptr;
  // An absolute path is never one of SQLite's special names. Even a reader opens for writing if it
  // can, to roll back what a killed process left half done.
  const int status =
      sqlite3_open_v2(std::filesystem::absolute(path).c_str(), &opened,
                      SQLITE_OPEN_READWRITE | (create ? SQLITE_OPEN_CREATE : 0), nullptr);
  connection_.reset(opened);
  check(status);
  sqlite3_busy_timeout(opened, 60'000);
}

Database::Rows Database::run(const std::string& sql, std::initializer_list<std::string> values) {
  sqlite3_stmt* prepared = nullptr;
  check(sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &prepared, nullptr));
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(prepared, sqlite3_finalize);
  int index = 0;
  for (const std::string& value : values) {
    check(sqlite3_bind_text64(prepared, ++index, value.data(), value.size(), nullptr, SQLITE_UTF8));
  }
  Rows rows;
  int status = sqlite3_step(prepared);
  for (; status == SQLITE_ROW; status = sqlite3_step(prepared)) {
    std::vector<std::string>& row = rows.emplace_back(sqlite3_column_count(prepared));
    for (int column = 0; column < std::ssize(row); ++column) {
      const unsigned char* const text = sqlite3_column_text(prepared, column);
      if (text != nullptr) row[column] = reinterpret_cast<const char*>(text);
    }
  }
  check(status);
  return rows;
}

std::string Database::ask(const std::string& sql) {
  const Rows rows = run(sql);
  return rows.empty() ? "" : rows.back().at(0);
}

void Database::transact(const std::function<void()>& work) {
  run("BEGIN");
  try {
    work();
    run("COMMIT");
  } catch (...) {
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

void Database::fail_as_damaged() const {
  throw Error(quote(path_) +
              " is damaged or is not a checkpoint; name another file, and import a ledger into it "
              "if you have one");
}

void Database::check(int status) const {
  if (status == SQLITE_OK || status == SQLITE_DONE) return;
  if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR)
    fail_as_damaged();
  const std::string cause =
      fmt::format("cannot use the checkpoint {}: {}; ", quote(path_), sqlite3_errstr(status));
  if (status == SQLITE_FULL || status == SQLITE_IOERR) {
    throw WriteError(cause + "it keeps what it had, so make room on its disk and run this again");
  }
  throw Error(cause + (status == SQLITE_BUSY ? "close the other program that has it open"
                                             : "check the path and its permissions"));
}

}  // namespace mastermind::checkpoint
