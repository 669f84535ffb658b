mastermind_tests(audit_test.cpp batch_test.cpp book_test.cpp codebook_test.cpp rank_test.cpp within_test.cpp)
