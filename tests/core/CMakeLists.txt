mastermind_tests(forms_test.cpp round_trip_test.cpp rows_test.cpp rules_test.cpp)
