/* The gamma function by Lanczos's approximation. The C library's differs from CPython's in the last digits, so this
 * uses the parameters that CPython does (Boost's lanczos13m53), and rounds in the same places. */
#include <math.h>

#include "math_module.h"

#define G 6.024680040776729583740234375
#define LOG_PI 1.144729885849400174143427351353058711647

enum { TERMS = 13, LARGEST_EXACT = 23 };

/* A ratio of polynomials, which for large x are evaluated in 1 / x. */
static double lanczos_sum(double x) {
    static const double above[TERMS] = {
        23531376880.410759688572, 42919803642.649098768958, 35711959237.355668049440, 17921034426.037209699920,
        6039542586.3520280050643, 1439720407.3117216736632, 248874557.86205415651146, 31426415.585400194380614,
        2876370.6289353724412254, 186056.26539522349504029, 8071.6720023658162106380, 210.82427775157934587251,
        2.5066282746310002701649};
    static const double below[TERMS] = {0,       39916800, 120543840, 150917976, 105258076, 45995730, 13339535,
                                        2637558, 357423,   32670,     1925,      66,        1};
    double numerator = 0, denominator = 0;
    for (int i = 0; i < TERMS; i++) {
        numerator = x < 5 ? numerator * x + above[TERMS - 1 - i] : numerator / x + above[i];
        denominator = x < 5 ? denominator * x + below[TERMS - 1 - i] : denominator / x + below[i];
    }
    return numerator / denominator;
}

/* sin(pi * x) for x >= 0, with the argument reduced exactly. */
static double sin_pi(double x) {
    double y = fmod(x, 2);
    switch ((int)round(2 * y)) {
    case 0: return sin(M_PI * y);
    case 1: return cos(M_PI * (y - 0.5));
    case 2: return sin(M_PI * (1 - y));
    case 3: return -cos(M_PI * (y - 1.5));
    default: return sin(M_PI * (y - 2));
    }
}

double pyc_gamma(double x) {
    if (isnan(x) || x == INFINITY) return x;
    if (x == floor(x) && x <= LARGEST_EXACT) {
        double factorial = 1;
        for (int i = 2; i < x; i++) factorial *= i;
        return x > 0 ? factorial : NAN;
    }
    double size = fabs(x);
    if (size < 1e-20) return 1 / x;
    if (size > 200) return x < 0 ? -0.0 / sin_pi(size) : INFINITY;

    /* The power magnifies the rounding error of its base, which is therefore measured and corrected for. */
    double base = size + (G - 0.5), error = size > G - 0.5 ? base - size - (G - 0.5) : base - (G - 0.5) - size;
    double correction = error * G / base;
    double result = x < 0 ? -M_PI / sin_pi(size) / size * exp(base) / lanczos_sum(size) : lanczos_sum(size) / exp(base);
    result += x < 0 ? -correction * result : correction * result;
    /* A power that would overflow on its own is applied in two halves. */
    int pieces = size < 140 ? 1 : 2;
    double power = pow(base, (size - 0.5) / pieces);
    while (pieces--) result = x < 0 ? result / power : result * power;
    return result;
}

double pyc_log_gamma(double x) {
    if (!isfinite(x)) return fabs(x);
    if (x == floor(x) && x <= 2) return x > 0 ? 0 : NAN;
    double size = fabs(x);
    if (size < 1e-20) return -log(size);
    double result = log(lanczos_sum(size)) - G + (size - 0.5) * (log(size + G - 0.5) - 1);
    return x < 0 ? LOG_PI - log(fabs(sin_pi(size))) - log(size) - result : result;
}
