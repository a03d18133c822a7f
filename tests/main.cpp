#define BOOST_TEST_MODULE misstep
#include <boost/test/unit_test.hpp>
