#pragma once
using Handle = void*;
