package='.'
. hooks/ocr-hooks.sh
