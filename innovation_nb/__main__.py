from innovation_nb.cli import main

main()
